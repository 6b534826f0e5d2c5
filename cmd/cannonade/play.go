package main

import (
	"errors"
	"fmt"
	"image"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/cannonade3d/cannonade/assets/text"
	"github.com/cannonade3d/cannonade/scene"
	"github.com/cannonade3d/cannonade/scene/window"
)

const defaultScene = "playground"

func newPlayCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "play [SCENE]",
		Short: "Open the sandbox (the default command)",
		Long: `Open a scene in a window. Point to aim, click to fire, and press F1 for the keys.
SCENE is a built-in name (see "cannonade scenes"), a scene file or a code.`,
		Example: `  cannonade play castle
  cannonade play my-scene.toml --size 1920x1080 --log shots.jsonl
  cannonade play --tour --screenshot tour.png`,
	}
	makePlay(cmd)
	return cmd
}

type playOptions struct {
	window.Options
	logPath string
	force   bool
}

// makePlay gives a command the arguments, flags and work of play.
func makePlay(cmd *cobra.Command) {
	o := addWindowFlags(cmd)
	cmd.Flags().BoolVar(&o.Tour, "tour", false, "play a short visit of the four modes, and exit")
	cmd.Args, cmd.ValidArgsFunction, cmd.RunE = cobra.MaximumNArgs(1), completeScenes, o.run
}

func addWindowFlags(cmd *cobra.Command) *playOptions {
	o := &playOptions{Options: window.Options{Size: image.Pt(1280, 720)}}
	flags := cmd.Flags()
	flags.SortFlags = false
	addFlag(cmd, (*sizeValue)(&o.Size), "size", "the window's size")
	addChoiceFlag(cmd, &o.Quality, "quality", "picture `quality`", window.AutoQuality, window.LowQuality, window.HighQuality)
	flags.StringVar(&o.Language, "language", "", "the window's language: a `CODE` (en, es, fr, de, zh) or a catalogue's file; the default is the system's")
	flags.StringVar(&o.logPath, "log", "", "write each shot and impact to `FILE`, as JSON Lines")
	flags.StringVar(&o.Screenshot, "screenshot", "", "save the first frame, or the tour's last, as a PNG `FILE`, and exit")
	flags.BoolVar(&o.force, "force", false, "let --log or --screenshot replace a file of another kind")
	return o
}

func (o *playOptions) run(cmd *cobra.Command, args []string) (err error) {
	o.Scene, o.Messages = sceneArgument(args), cmd.ErrOrStderr()
	if _, err := loadScene(cmd, o.Scene); err != nil {
		return withCommandHint(cmd, args, err)
	}
	if err := o.checkOutputs(); err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	if stream := standardStream(o.logPath); stream != nil {
		o.Log = stream
	} else if o.logPath != "" {
		log := &lateFile{path: o.logPath, failed: stop} // its first line comes once the window is open
		defer func() { err = errors.Join(err, log.Close()) }()
		o.Log = log
	}
	if err = window.Play(ctx, o.Options); errors.Is(err, window.ErrNoWindow) {
		return exitError{exitNoWindow, err}
	}
	return err
}

func (o *playOptions) checkOutputs() error {
	if o.logPath != "" && standardStream(o.logPath) == nil {
		if err := shotLog.check(o.logPath, o.force); err != nil {
			return fmt.Errorf("cannot write the shot log: %w", err)
		}
	}
	if o.Screenshot == "" {
		return nil
	}
	if o.logPath != "" && sameFile(o.logPath, o.Screenshot) {
		return errors.New("--log and --screenshot name the same file")
	}
	if err := pngPicture.check(o.Screenshot, o.force); err != nil {
		return fmt.Errorf("cannot save the screenshot: %w", err)
	}
	return nil
}

// loadScene is scene.Load that tells of an encoding which it had to assume, and of what its models lack.
func loadScene(cmd *cobra.Command, nameOrPath string) (*scene.Scene, error) {
	source, err := scene.Source(nameOrPath)
	if err != nil {
		return nil, err
	}
	if _, assumed, _ := text.DecodeAs(source, ""); assumed != "" { // Parse reports its error
		tell(cmd, "%s: assumed the encoding %s; if names look wrong, save the file as UTF-8", nameOrPath, assumed)
	}
	s, err := scene.Parse(shortName(nameOrPath), source)
	if err != nil {
		return nil, err
	}
	for _, note := range s.Notes() {
		tell(cmd, "%s: %s", shortName(nameOrPath), note)
	}
	return s, nil
}

func sceneArgument(args []string) string {
	if len(args) == 0 {
		return defaultScene
	}
	return args[0]
}

// withCommandHint allows for a scene's name that was meant as a command's.
func withCommandHint(cmd *cobra.Command, args []string, err error) error {
	if len(args) == 0 {
		return err
	}
	if near := cmd.SuggestionsFor(args[0]); len(near) > 0 {
		return fmt.Errorf("%w\nDid you mean the command %q?", err, near[0]) //nolint:staticcheck // a question, on a line of its own
	}
	return err
}
