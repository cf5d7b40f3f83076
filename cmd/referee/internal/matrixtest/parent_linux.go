package matrixtest

import (
	"os/exec"
	"syscall"
)

// endWithParent keeps a test that times out from leaving a server behind.
func endWithParent(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL} }
