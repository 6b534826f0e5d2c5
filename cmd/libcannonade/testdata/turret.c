/* Aims a turret. It prints each check that fails. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "cannonade.h"

static int failures;

#define CHECK(holds) (void)((holds) || (failures++, printf("line %d: %s\n", __LINE__, #holds)))

static const double degree = 3.14159265358979323846 / 180;

static int near(double a, double b) { return fabs(a - b) < 1e-4; }

int main(void) {
  /* At 20 m/s and g = 10, the arcs to 20 m leave at 15 and 75 degrees. The mount faces up a slope of 20. */
  cannonade_problem p;
  cannonade_turret turret = {.up = {0, cos(20 * degree), sin(20 * degree)}, .min_yaw = -30 * degree, .max_yaw = 30 * degree};
  cannonade_turret_result whole;
  const cannonade_result *r = &whole.result;
  cannonade_problem_init(&p, CANNONADE_ENGINE_NONE);
  p.gravity = 10, p.to.z = -20, p.mode = CANNONADE_MODE_FIXED_SPEED, p.speed = 20;
  CHECK(cannonade_turret_solve(&p, &turret, &whole) == CANNONADE_OK && r->count == 2);
  CHECK(near(r->launches[0].pitch, -5 * degree) && near(r->launches[1].pitch, 55 * degree) && near(r->launches[0].velocity.y, 20 * sin(15 * degree)));
  CHECK(cannonade_turret_solve_least_speed(&p, &turret, &whole) == CANNONADE_OK && near(r->launches[0].pitch, 25 * degree));
  CHECK(cannonade_turret_solve_for_time(&p, &turret, 2, &whole) == CANNONADE_OK && near(r->launches[0].pitch, 25 * degree));
  CHECK(cannonade_turret_max_range(&p, &turret, &whole) == CANNONADE_OK && near(r->max_range, 40) && near(r->launches[0].pitch, 25 * degree));
  CHECK(cannonade_turret_check_reach(&p, &turret) == CANNONADE_OK);
  CHECK(cannonade_turret_solve(&p, NULL, &whole) == CANNONADE_OK && near(r->launches[0].pitch, 15 * degree));

  turret.up = (cannonade_vec3){0, 0, 0};
  p.to = (cannonade_vec3){-20, 0, 0};
  CHECK(cannonade_turret_check_reach(&p, &turret) == CANNONADE_UNREACHABLE);
  CHECK(cannonade_turret_solve(&p, &turret, &whole) == CANNONADE_UNREACHABLE && r->cause == CANNONADE_CAUSE_OUTSIDE_LIMITS);
  CHECK(near(whole.needed_yaw, 90 * degree) && near(r->nearest.yaw, 30 * degree) && strstr(r->message, "a yaw of 90.0"));

  CHECK(cannonade_turret_solve(&p, &turret, NULL) == CANNONADE_BAD_INPUT && cannonade_turret_solve(NULL, &turret, &whole) == CANNONADE_BAD_INPUT);
  for (unsigned i = 0; i < sizeof turret / sizeof(double); i++) {
    cannonade_turret bad = turret;
    const double nan = NAN;
    memcpy((char *)&bad + i * sizeof nan, &nan, sizeof nan);
    CHECK(cannonade_turret_solve(&p, &bad, &whole) == CANNONADE_BAD_INPUT && r->message[0] && whole.needed_yaw == 0);
  }
  return failures > 0;
}
