package say

// Runs words numbers that are in order as the items of a list, with a long run of
// neighbours as one item: "1", "3 to 7".
func Runs(numbers []int) []Text {
	const shortestRun = 4
	var items []Text
	for start, end := 0, 1; start < len(numbers); end++ {
		if end < len(numbers) && numbers[end] == numbers[end-1]+1 {
			continue
		}
		if end-start < shortestRun {
			items = append(items, Each(numbers[start:end], Number)...)
		} else {
			items = append(items, T("{low} to {high}|#a run of numbers, as one item of a list", "low", numbers[start], "high", numbers[end-1]))
		}
		start = end
	}
	return items
}
