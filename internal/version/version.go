// Package version holds Umpire's version.
package version

// Number is the version of this release.
const Number = "1.0.0"
