package window

import (
	"image"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// monitor is a screen that has a video mode. One that is asleep or going away has none.
type monitor struct {
	*glfw.Monitor
	mode   *glfw.VidMode
	bounds image.Rectangle
}

func monitors() (all []monitor) {
	for _, each := range glfw.GetMonitors() {
		if mode := each.GetVideoMode(); mode != nil {
			all = append(all, monitor{each, mode, rectangle(each.GetPos, mode.Width, mode.Height)})
		}
	}
	return all
}

func rectangle(corner func() (x, y int), width, height int) image.Rectangle {
	return image.Rect(0, 0, width, height).Add(image.Pt(corner()))
}

// monitorUnder returns the monitor that shows most of a window, or else the first.
func monitorUnder(window image.Rectangle, all []monitor) (best monitor, found bool) {
	most := -1
	for _, each := range all {
		if shared := each.bounds.Intersect(window); shared.Dx()*shared.Dy() > most {
			best, most = each, shared.Dx()*shared.Dy()
		}
	}
	return best, most >= 0
}

func (d *display) bounds() image.Rectangle {
	width, height := d.GetSize()
	return rectangle(d.GetPos, width, height)
}

// noteMonitor reads the refresh rate of the monitor that the window is on.
func (d *display) noteMonitor() {
	if own, found := monitorUnder(d.bounds(), monitors()); found {
		d.refresh = own.mode.RefreshRate
	}
}

// fitted is the size for a window that was asked for at one size and scaled by
// the system to another. A size that fits as it was asked for stays. Any other
// leaves a tenth of the room free, and keeps its shape.
func fitted(asked, scaled, room image.Point) image.Point {
	if scaled == asked && asked.X <= room.X && asked.Y <= room.Y {
		return asked
	}
	shrink := min(1, 0.9*float64(room.X)/float64(scaled.X), 0.9*float64(room.Y)/float64(scaled.Y))
	return image.Pt(max(int(shrink*float64(scaled.X)), 1), max(int(shrink*float64(scaled.Y)), 1))
}

// fit keeps a new window, with its frame, within its monitor's work area.
func (d *display) fit(asked image.Point) {
	own, found := monitorUnder(d.bounds(), monitors())
	if !found {
		return
	}
	x, y, width, height := own.GetWorkarea()
	left, top, right, bottom := d.GetFrameSize()
	room, scaled := image.Rect(x+left, y+top, x+width-right, y+height-bottom), d.bounds().Size()
	if size := fitted(asked, scaled, room.Size()); size != scaled && width > 0 && height > 0 {
		corner := room.Min.Add(room.Size().Sub(size).Div(2))
		d.SetSize(size.X, size.Y)
		d.SetPos(corner.X, corner.Y)
	}
}

// ToggleFullscreen fills the monitor that the window is on, or leaves it.
func (d *display) ToggleFullscreen() {
	if d.GetMonitor() != nil {
		d.SetMonitor(nil, d.windowed.Min.X, d.windowed.Min.Y, d.windowed.Dx(), d.windowed.Dy(), 0)
	} else if own, found := monitorUnder(d.bounds(), monitors()); found {
		d.windowed = d.bounds()
		d.SetMonitor(own.Monitor, 0, 0, own.mode.Width, own.mode.Height, own.mode.RefreshRate)
	}
	glfw.SwapInterval(1) // on Windows it does not outlast the change
}
