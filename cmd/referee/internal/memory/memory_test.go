package memory

import "testing"

func TestFit(t *testing.T) {
	for name, c := range map[string]struct {
		asked     Budget
		available int
		want      Budget
	}{
		"the default":                        {Budget{}, 8000, Budget{256, 48}},
		"a small container":                  {Budget{}, 128, Budget{128, 32}},
		"a container that is too small":      {Budget{}, 32, Budget{96, 8}},
		"a large total":                      {Budget{Total: 4096}, 8000, Budget{4096, 128}},
		"a total above what the machine has": {Budget{Total: 512}, 128, Budget{512, 112}},
		"a small search":                     {Budget{Search: 16}, 8000, Budget{256, 16}},
		"a search that raises the default":   {Budget{Search: 512}, 8000, Budget{1088, 512}},
		"a search that the machine cuts":     {Budget{Search: 512}, 384, Budget{384, 160}},
		"a search that the total cuts":       {Budget{Total: 256, Search: 128}, 8000, Budget{256, 96}},
	} {
		if got := Fit(c.asked, c.available); got != c.want {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}

func TestTheCollectorHasRoomForTheSearchesAndTheCaches(t *testing.T) {
	for _, total := range []int{Least, 128, 256, 1024, Most} {
		b := Fit(Budget{Total: total}, Most)
		limit := b.collectorLimit()
		if held := b.AllSearchBytes() + 2*b.CacheBytes() + b.RecordBytes(); limit >= int64(total)<<20 || limit < held+16<<20 {
			t.Errorf("with %d MB, the collector's limit is %d MB, and %d MB may be held", total, limit>>20, held>>20)
		}
	}
}
