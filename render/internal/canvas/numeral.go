package canvas

import "strconv"

// Numeral writes a count with commas from five digits up, as messages do.
func Numeral[N ~int | ~int64](n N) string {
	digits := strconv.FormatInt(int64(n), 10)
	for i := len(digits) - 3; i > 0 && n >= 10_000; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}
