// Package matrixtest runs the Matrix adapter against Dendrite, a real homeserver,
// on loopback. Its users speak the client-server API directly, and share no code
// with the adapter.
package matrixtest

import (
	"crypto/rand"
	"encoding/pem"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// Patience bounds every wait. It is met only when a test is about to fail.
const Patience = 90 * time.Second

// dendriteVersion is the one that .ci/matrix/install builds.
const dendriteVersion = "0.13.8"

// A Homeserver is a Dendrite that talks to nothing but loopback.
type Homeserver struct {
	URL string

	program, dir string
	process      *exec.Cmd
	ended        chan struct{}
}

// findDendrite returns the path of the program, or "".
func findDendrite() string {
	cache, _ := os.UserCacheDir()
	for _, name := range []string{filepath.Join(cache, "referee-ci", "dendrite-"+dendriteVersion, "dendrite"), "dendrite"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}

// SkipWithoutDendrite skips a test that needs a homeserver, if there is none.
func SkipWithoutDendrite(tb testing.TB) {
	tb.Helper()
	if findDendrite() == "" {
		tb.Skip("Dendrite is not installed: run .ci/matrix/install, or put dendrite on the PATH")
	}
}

// config turns off everything that would reach another host.
const config = `version: 2
global:
  server_name: localhost
  private_key: key.pem
  disable_federation: true
  trusted_third_party_id_servers: []
  report_stats: {enabled: false}
  server_notices: {enabled: false}
  jetstream: {storage_path: ./}
  cache: {max_size_estimated: 32mb}
client_api:
  registration_disabled: false
  rate_limiting: {enabled: %[1]t, threshold: 2, cooloff_ms: 500}
federation_api: {key_perspectives: [], database: {connection_string: "file:%[2]s/federation%[3]s"}}
key_server: {database: {connection_string: "file:%[2]s/keys%[3]s"}}
media_api: {base_path: media, thumbnail_sizes: [], database: {connection_string: "file:%[2]s/media%[3]s"}}
mscs: {database: {connection_string: "file:%[2]s/mscs%[3]s"}}
relay_api: {database: {connection_string: "file:%[2]s/relay%[3]s"}}
room_server: {database: {connection_string: "file:%[2]s/rooms%[3]s"}}
sync_api: {database: {connection_string: "file:%[2]s/sync%[3]s"}}
user_api: {bcrypt_cost: 4, account_database: {connection_string: "file:%[2]s/users%[3]s"}}
logging: [{type: std, level: error}]
`

// databaseSuffix has SQLite use a write-ahead log, and so not make and delete a
// journal for each commit. Dendrite drops a query, so the question mark is escaped.
const databaseSuffix = ".db%3F_journal_mode=WAL"

// StartHomeserver starts one, with or without its rate limit. It must be closed.
func StartHomeserver(limited bool) (*Homeserver, error) {
	// Its many small commits are far quicker in memory.
	dir, err := os.MkdirTemp("/dev/shm", "dendrite")
	if err != nil {
		if dir, err = os.MkdirTemp("", "dendrite"); err != nil {
			return nil, err
		}
	}
	h := &Homeserver{program: findDendrite(), dir: dir}
	seed := make([]byte, 32)
	rand.Read(seed)
	key := pem.EncodeToMemory(&pem.Block{Type: "MATRIX PRIVATE KEY", Headers: map[string]string{"Key-ID": "ed25519:test"}, Bytes: seed})
	err = errors.Join(os.WriteFile(filepath.Join(dir, "key.pem"), key, 0o600), os.WriteFile(filepath.Join(dir, "dendrite.yaml"), fmt.Appendf(nil, config, limited, dir, databaseSuffix), 0o600))
	if err == nil {
		err = h.Start()
	}
	if err != nil {
		h.Close()
	}
	return h, err
}

// Start starts a homeserver that has been stopped, on a new port.
func (h *Homeserver) Start() (err error) {
	// Something else can take the port before Dendrite does.
	for range 3 {
		if err = h.start(); err == nil {
			break
		}
		h.Stop()
	}
	return err
}

func (h *Homeserver) start() error {
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	address := free.Addr().String()
	log, err := os.Create(filepath.Join(h.dir, "output"))
	if err = errors.Join(err, free.Close()); err != nil {
		return err
	}
	defer log.Close()
	process, ended := exec.Command(h.program, "--config", "dendrite.yaml", "--http-bind-address", address, "--really-enable-open-registration"), make(chan struct{})
	process.Dir, process.Stdout, process.Stderr, process.Env = h.dir, log, log, []string{"GOGC=400"}
	endWithParent(process)
	if err := process.Start(); err != nil {
		return err
	}
	go func() {
		_ = process.Wait() // it ends by a signal
		close(ended)
	}()
	h.URL, h.process, h.ended = "http://"+address, process, ended
	for deadline := time.After(Patience); !h.answers(); {
		select {
		case <-time.After(20 * time.Millisecond):
			continue
		case <-ended:
		case <-deadline:
		}
		said, _ := os.ReadFile(log.Name())
		return fmt.Errorf("dendrite did not start: %s", strings.TrimSpace(string(said)))
	}
	return nil
}

func (h *Homeserver) answers() bool {
	resp, err := http.Get(h.URL + "/_matrix/client/versions")
	if err == nil {
		resp.Body.Close()
	}
	return err == nil && resp.StatusCode == http.StatusOK
}

// Stop shuts the homeserver down, and keeps its data.
func (h *Homeserver) Stop() { h.signal(os.Interrupt) }

// Close ends the homeserver, and deletes its data.
func (h *Homeserver) Close() {
	h.signal(os.Kill)
	os.RemoveAll(h.dir)
}

func (h *Homeserver) signal(s os.Signal) {
	if h.process != nil {
		_ = h.process.Process.Signal(s) // it may have ended already
		<-h.ended
	}
}
