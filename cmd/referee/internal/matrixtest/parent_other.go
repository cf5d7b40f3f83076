//go:build !linux

package matrixtest

import "os/exec"

func endWithParent(*exec.Cmd) {}
