/* Cannonade's solver as a C library. docs/programming/library.md says how to build and call it.
 *
 * Units are metres, seconds and radians, and y is up. Every function may be called from any
 * thread, at the same time as any other. None keeps a pointer, and there is nothing to free. */
#ifndef CANNONADE_H
#define CANNONADE_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Changes only if a struct or a function does, and not when one is added. Compare it with cannonade_abi_version(). */
#define CANNONADE_ABI_VERSION 1

/* What the functions return. */
enum {
  CANNONADE_OK = 0,
  CANNONADE_UNREACHABLE = 1,   /* a sound problem with no solution */
  CANNONADE_BAD_INPUT = 2,     /* a null pointer, or a value that is not finite or is past the limits */
  CANNONADE_OVER_BUDGET = 3,   /* the problem's budget ran out */
  CANNONADE_INTERNAL_ERROR = 4 /* a fault in the library, which can still be used */
};

enum {
  CANNONADE_MODE_FREE = 0,        /* reads apex, or chooses one if that is 0 */
  CANNONADE_MODE_FIXED = 1,       /* reads angle and speed, and only turns toward the target */
  CANNONADE_MODE_FIXED_ANGLE = 2, /* reads angle */
  CANNONADE_MODE_FIXED_SPEED = 3  /* reads speed, and usually gives two launches */
};

enum {
  CANNONADE_ENGINE_NONE = 0, /* the integrator steps the flight */
  CANNONADE_ENGINE_CANNON_ES = 1,
  CANNONADE_ENGINE_BULLET = 2,
  CANNONADE_ENGINE_JOLT = 3,
  CANNONADE_ENGINE_PHYSX = 4,
  CANNONADE_ENGINE_PLANCK = 5,
  CANNONADE_ENGINE_RAPIER = 6,
  CANNONADE_ENGINE_GODOT3 = 7,
  CANNONADE_ENGINE_COCOS = 8,
  CANNONADE_ENGINE_GODOT4 = 9,
  CANNONADE_ENGINE_UNITY = 10,
  CANNONADE_ENGINE_UNREAL = 11,
  CANNONADE_ENGINE_MINECRAFT = 12,
  CANNONADE_ENGINE_COCOS_PHYSX = 13
};

enum {
  CANNONADE_INTEGRATOR_EXACT = 0, /* leave it so when an engine is set */
  CANNONADE_INTEGRATOR_EULER = 1,
  CANNONADE_INTEGRATOR_SEMI_IMPLICIT = 2
};

/* Why a target is out of reach. */
enum {
  CANNONADE_CAUSE_UNKNOWN = 0,
  CANNONADE_CAUSE_TOO_SLOW = 1,
  CANNONADE_CAUSE_ANGLE_TOO_LOW = 2,
  CANNONADE_CAUSE_ANGLE_TOO_HIGH = 3,
  CANNONADE_CAUSE_APEX_TOO_LOW = 4,
  CANNONADE_CAUSE_TOO_CLOSE = 5,
  CANNONADE_CAUSE_NEVER_LEVEL = 6,
  CANNONADE_CAUSE_BEYOND_LIMITS = 7,
  CANNONADE_CAUSE_SPEED_CAP = 8,
  CANNONADE_CAUSE_DAMPED = 9,
  CANNONADE_CAUSE_OUTSIDE_LIMITS = 10,
  CANNONADE_CAUSE_BLOCKED = 11,
  CANNONADE_CAUSE_CANNOT_FACE = 12
};

typedef struct cannonade_vec3 {
  double x, y, z;
} cannonade_vec3;

typedef struct cannonade_launch {
  double yaw;              /* 0 looks along -z, and a quarter turn along -x */
  double pitch;            /* above level */
  double speed;            /* that the gun gives */
  cannonade_vec3 muzzle;   /* create the body here... */
  cannonade_vec3 velocity; /* ...with this, which includes the shooter's */
  double time;             /* until it meets the target */
  cannonade_vec3 end;      /* where it is then */
} cannonade_launch;

/* Callbacks run on the caller's thread, during the call. They may call this library,
 * but must return: no exception or longjmp may leave them. */

/* Writes where the target is, from 0 to max_time seconds after the shot. */
typedef void (*cannonade_path_fn)(void *user, double time, cannonade_vec3 *position);

/* Returns nonzero if a launch gets to the target untouched. */
typedef int32_t (*cannonade_clear_fn)(void *user, const cannonade_launch *launch);

/* Start from cannonade_problem_init. An option that is left at zero is off. */
typedef struct cannonade_problem {
  int32_t mode, engine, integrator;
  int32_t budget; /* bounds the work of a solve, in units of about 10 ns */

  cannonade_vec3 from, from_velocity; /* the barrel's pivot, and the shooter's velocity */
  cannonade_vec3 to, target_velocity, target_acceleration;
  double barrel;
  double angle, speed, apex; /* what the mode fixes; the apex is above the muzzle */
  double min_angle, max_angle; /* set both or neither */
  double min_speed, max_speed;
  double max_time; /* the longest flight to consider */

  double gravity; /* downward */
  double damping; /* the body's linear damping, as the engine means it */
  double tick_rate;
  double drag; /* quadratic, per metre */
  cannonade_vec3 wind; /* acts through drag only */

  cannonade_path_fn target_path; /* replaces to, target_velocity and target_acceleration */
  cannonade_clear_fn clear;      /* has the last word on each launch */
  void *user;                    /* handed to both */
} cannonade_problem;

typedef struct cannonade_result {
  int32_t count; /* of launches: at least 1 if the call returned CANNONADE_OK, else 0 */
  int32_t cause;
  cannonade_launch launches[4]; /* the lowest first */

  /* With a cause: the best attempt, which can always be fired, and a shot that hits, or zeros. */
  cannonade_launch nearest;
  double needed_speed, needed_angle, needed_apex;
  double max_range; /* of cannonade_max_range, or of a gun that is too slow */

  char message[512]; /* in UTF-8: why the call did not return CANNONADE_OK */
} cannonade_result;

int32_t cannonade_abi_version(void);

/* Clears a problem, and gives it an engine with that engine's gravity, tick rate and damping.
 * CANNONADE_ENGINE_NONE is the exact flight, with a gravity of 9.81. */
int32_t cannonade_problem_init(cannonade_problem *problem, int32_t engine);

/* Finds the launches of the problem's mode. */
int32_t cannonade_solve(const cannonade_problem *problem, cannonade_result *result);

/* These two find one launch, and read none of mode, angle, speed and apex. */
int32_t cannonade_solve_for_time(const cannonade_problem *problem, double seconds, cannonade_result *result);
int32_t cannonade_solve_least_speed(const cannonade_problem *problem, cannonade_result *result);

/* Finds the farthest shot at the problem's speed toward its target, landing at that height. */
int32_t cannonade_max_range(const cannonade_problem *problem, cannonade_result *result);

/* Returns what cannonade_solve would, without the cost of explaining a miss. Note that yes is 0. */
int32_t cannonade_check_reach(const cannonade_problem *problem);

/* Writes count points of a launch's arc, evenly spaced in time from its muzzle to its end. */
int32_t cannonade_arc_points(const cannonade_problem *problem, const cannonade_launch *launch, cannonade_vec3 *points, int32_t count);

/* What a turret adds to a problem. Zeros, or a null pointer, are a level mount that turns all round. */
typedef struct cannonade_turret {
  /* The mount's own up, of any length. Every yaw and pitch, of the problem and of the result, is then
   * the mount's. Its axes are the world's, after the shortest turn from y to up. */
  cannonade_vec3 up;
  double min_yaw, max_yaw; /* it turns counter-clockwise from the one to the other; set both or neither */
} cannonade_turret;

typedef struct cannonade_turret_result {
  cannonade_result result;
  double needed_yaw; /* of the shot with needed_speed and needed_angle */
} cannonade_turret_result;

/* The functions above, for a turret. cannonade_arc_points serves both. */
int32_t cannonade_turret_solve(const cannonade_problem *problem, const cannonade_turret *turret, cannonade_turret_result *result);
int32_t cannonade_turret_solve_for_time(const cannonade_problem *problem, const cannonade_turret *turret, double seconds, cannonade_turret_result *result);
int32_t cannonade_turret_solve_least_speed(const cannonade_problem *problem, const cannonade_turret *turret, cannonade_turret_result *result);
int32_t cannonade_turret_max_range(const cannonade_problem *problem, const cannonade_turret *turret, cannonade_turret_result *result);
int32_t cannonade_turret_check_reach(const cannonade_problem *problem, const cannonade_turret *turret);

#ifdef __cplusplus
}
#endif
#endif
