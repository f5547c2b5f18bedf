package desk

import (
	"os/exec"
	"runtime"
)

// OpenInBrowser shows the queue in the user's own browser. It may not return until that is closed.
func (d *Desk) OpenInBrowser() error {
	switch runtime.GOOS {
	case "darwin":
		return exec.Command("open", d.Address()).Run()
	case "windows":
		return exec.Command("rundll32", "url.dll,FileProtocolHandler", d.Address()).Run()
	}
	return exec.Command("xdg-open", d.Address()).Run()
}
