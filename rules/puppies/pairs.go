package puppies

import "math/big"

// fibonacci holds the place values of base Fibonacci: 1, 2, 3, 5, 8 and on,
// as far as an int64 goes.
var fibonacci = func() (f [91]int64) {
	f[0], f[1] = 1, 2
	for i := 2; i < len(f); i++ {
		f[i] = f[i-1] + f[i-2]
	}
	return f
}()

// placesOf writes n as a sum of Fibonacci numbers, taking the largest that
// fits each time, and returns their places, highest first.
func placesOf(n int64) []int {
	var places []int
	for i := len(fibonacci) - 1; n > 0; i-- {
		if fibonacci[i] <= n {
			places, n = append(places, i), n-fibonacci[i]
		}
	}
	return places
}

// shift adds up the Fibonacci numbers so many places above those given.
func shift(places []int, by int) int64 {
	var n int64
	for _, i := range places {
		n += fibonacci[i+by]
	}
	return n
}

// partner is the number that makes a safe pair with n. In base Fibonacci the
// smaller of a pair ends in an even number of zeros, and the larger has one
// zero more.
func partner(n int64) int64 {
	places := placesOf(n)
	if n > 0 && places[len(places)-1]%2 == 1 {
		return shift(places, -1)
	}
	return shift(places, 1)
}

// safePair is the safe pair with this gap, smaller number first. That number
// is ⌊gap·φ⌋, which is one more than gap−1 shifted up a place.
func safePair(gap int64) [2]int64 {
	if gap == 0 {
		return [2]int64{}
	}
	smaller := shift(placesOf(gap-1), 1) + 1
	return [2]int64{smaller, smaller + gap}
}

// timesPhi is n·φ to two decimals, cut short and not rounded. It is
// (100n + √(5·(100n)²)) / 2, in hundredths.
func timesPhi(n int64) (whole, hundredths int64) {
	scaled := big.NewInt(100 * n)
	root := new(big.Int).Mul(scaled, scaled)
	root.Sqrt(root.Mul(root, big.NewInt(5)))
	product := (scaled.Int64() + root.Int64()) / 2
	return product / 100, product % 100
}
