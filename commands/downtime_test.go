package commands

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"referee/commands/internal/core"
	"referee/store"
)

// onASmallDisk runs a test that may limit the size of files, which stands in
// for a full disk. The limit binds a whole process, so the test gets its own.
func onASmallDisk(t *testing.T, test func(r *rig, limit func(bytes uint64))) {
	const inChild = "REFEREE_TEST_FULL_DISK"
	if os.Getenv(inChild) == "" {
		t.Parallel()
		child := exec.Command(os.Args[0], "-test.v", "-test.run", "^"+t.Name()+"$")
		child.Env = append(os.Environ(), inChild+"=1")
		if out, err := child.CombinedOutput(); err != nil || !strings.Contains(string(out), "--- PASS") {
			t.Fatalf("%v\n%s", err, out)
		}
		return
	}
	onFakeTime(t, func(r *rig) {
		var usual syscall.Rlimit
		r.must(syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
		test(r, func(bytes uint64) {
			r.must(syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: min(bytes, usual.Cur), Max: usual.Max}))
		})
	})
}

const noRoomAtAll, plentyOfRoom = 1, 1 << 40

func TestAFullDiskIsChargedToNobody(t *testing.T) {
	onASmallDisk(t, func(r *rig, limit func(uint64)) {
		timed, first, _ := r.duel("coins 20", "clock", "1+2")
		untimed := r.typed(cleo, "play", "game", "poison 21")
		r.wait(22 * time.Second)

		limit(noRoomAtAll)
		r.says(r.press(first, timed, "1"), "disk is full", "clocks have stopped")
		r.wait(time.Minute)
		r.downFor(2 * r.config.MatchLapse) // it starts again while the disk is still full
		r.wait(time.Minute)
		r.says(r.press(first, timed, "1"), "disk is full", "clocks have stopped")

		limit(plentyOfRoom)
		r.wait(core.BeatEveryWhileStalled)
		// A restart also gives back the time since the last heartbeat, which was at 20 s.
		r.says(timed, "time runs out "+timestamp(time.Now().Add(40*time.Second)))
		r.says(r.press(cleo, untimed, "1"), "your turn")
		r.wait(39 * time.Second)
		r.says(timed, "your turn")
		r.wait(2 * time.Second)
		r.says(timed, "ran out of time")
		if log := r.takeLog(); strings.Count(log, "the clocks have stopped") != 2 || strings.Count(log, "the clocks are running") != 1 {
			r.tb.Errorf("want each process to log the stop once, and the second the recovery; the log is:\n%s", log)
		}
	})
}

func TestRoomForAHeartbeatIsNotRoomForAMove(t *testing.T) {
	onASmallDisk(t, func(r *rig, limit func(uint64)) {
		board, first, _ := r.duel("coins 20", "clock", "15s")
		limit(1 << 20)
		var err error
		for i := 0; err == nil; i++ {
			change := core.NewChange("")
			core.Schedule(change, fmt.Sprint(i), "filler", r.core.GameTime().Add(core.OneDay)).Note = strings.Repeat("x", 10_000)
			err = r.core.Save(r.tb.Context(), change)
		}
		if !errors.Is(err, store.ErrFull) {
			r.tb.Fatal(err)
		}
		r.wait(20 * time.Second)
		r.downFor(time.Second)
		r.wait(20 * time.Second)

		limit(plentyOfRoom)
		r.wait(core.BeatEveryWhileStalled)
		r.says(r.press(first, board, "1"), "🔵 0:15")
		r.takeLog()
	})
}

func TestARoundsDeadlineWaitsForRoom(t *testing.T) {
	onASmallDisk(t, func(r *rig, limit func(uint64)) {
		r.press(ada, r.tournament([]string{ben, cleo}, "game", "coins 20", "deadline", "3m"), "Start")
		board := r.boardOf(ben)
		limit(noRoomAtAll)
		r.moveIfAwaited(ben)
		r.moveIfAwaited(cleo)
		r.wait(5 * time.Minute)

		limit(plentyOfRoom)
		r.wait(10 * time.Second)
		r.says(board, "**20 coins", "your turn")
		if r.wait(3 * time.Minute); strings.Contains(board.Text, "your turn") {
			r.tb.Errorf("the deadline never came: %s", board.Text)
		}
		r.takeLog()
	})
}
