// Package paged holds the engines' tables, in pages of one size that all
// engines share.
//
// An [Array] grows by taking more pages, so it never needs room for a second
// copy of itself. When a search ends, its pages wait for the next search of any
// game. No page is made while one is waiting, so there are never more than
// were in use at one time, and the collector frees those that nobody has
// wanted for two of its cycles.
package paged

import (
	"sync"
	"unsafe"
)

// PageBytes is the size of a page.
const PageBytes = 64 << 10

type page [PageBytes / 8]uint64

var idle = sync.Pool{New: func() any { return new(page) }}

// An Array is a list of values that never move. T must hold no pointers, since
// the collector does not look inside a page. The zero Array is empty.
type Array[T any] struct {
	pages  []*page
	length int
}

func perPage[T any]() int {
	var value T
	return PageBytes / int(unsafe.Sizeof(value))
}

// Fit is how many values an array can hold within so many bytes. It is at least 1.
func Fit[T any](bytes int64) int {
	if bytes >= PageBytes {
		bytes -= bytes % PageBytes
	}
	return max(int(bytes*int64(perPage[T]())/PageBytes), 1)
}

// Len is the number of values.
func (a *Array[T]) Len() int { return a.length }

// Bytes is the size of the pages that the array holds.
func (a *Array[T]) Bytes() int64 { return int64(len(a.pages)) * PageBytes }

// At returns value i, which is good until Release.
func (a *Array[T]) At(i int) *T {
	var value T
	size := unsafe.Sizeof(value)
	each := PageBytes / size
	return (*T)(unsafe.Add(unsafe.Pointer(a.pages[uintptr(i)/each]), uintptr(i)%each*size))
}

// Grow adds zero values until there are so many.
func (a *Array[T]) Grow(length int) {
	for len(a.pages)*perPage[T]() < length {
		p := idle.Get().(*page)
		clear(p[:])
		a.pages = append(a.pages, p)
	}
	a.length = max(a.length, length)
}

// Release empties the array, and hands its pages on. To forget it is safe, but
// leaves them to the collector.
func (a *Array[T]) Release() {
	for _, p := range a.pages {
		idle.Put(p)
	}
	*a = Array[T]{}
}
