package search

import "referee/rules"

// Recall returns what an earlier search has left in a proof. If there is
// nothing, it searches, and leaves the result there if that is proved. The proof
// may be nil.
func Recall[T any](proof *rules.Proof, search func() (result T, proved bool)) T {
	if proof == nil {
		proof = new(rules.Proof)
	}
	if known, ok := proof.Found.(T); ok {
		return known
	}
	result, proved := search()
	if proved {
		proof.Found = result
	}
	return result
}
