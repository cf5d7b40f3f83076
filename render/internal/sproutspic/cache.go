package sproutspic

import "referee/render/internal/sproutspic/internal/layout"

// LimitCache bounds the memory of the layouts that are kept.
func LimitCache(bytes int64) { layout.LimitCache(bytes) }
