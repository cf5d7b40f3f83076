// Package process tests the built program as a host runs it: as real processes,
// which are signalled and killed, against a sandbox in the test's own process.
//
// With CI=true, the bot is killed 200 times and not 15.
package process
