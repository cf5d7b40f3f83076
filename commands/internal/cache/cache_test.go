package cache

import (
	"testing"
	"testing/synctest"
	"time"
)

func holds(t *testing.T, c *Cache[rune, int], want string) {
	t.Helper()
	var got []rune
	for _, key := range "abcde" {
		if _, ok := c.Get(key); ok {
			got = append(got, key)
		}
	}
	if string(got) != want {
		t.Errorf("the cache holds %q, want %q", string(got), want)
	}
}

func TestWhatWasUsedLongestAgoMakesRoom(t *testing.T) {
	c := New[rune, int](3 * (1000 + bookkeeping))
	for _, key := range "abcc" {
		c.Put(key, 0, 1000)
	}
	holds(t, c, "abc")
	c.Get('a')
	c.Put('d', 0, 2000)
	holds(t, c, "ad")
	c.Put('e', 0, 5000)
	holds(t, c, "ad")
}

func TestAValueGoesStale(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := New[rune, int](1 << 20)
		c.Put('a', 0, 1)
		c.PutUntil('b', 0, 1, time.Now().Add(time.Minute))
		holds(t, c, "ab")
		time.Sleep(time.Hour)
		holds(t, c, "a")
	})
}
