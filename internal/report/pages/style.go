package pages

// CommonStyle is the CSS that every page starts with, so that the marking desk looks the same.
func CommonStyle() string { return commonStyle }
