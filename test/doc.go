// Package test holds the suites that run gocc as a whole program. docs/testing.md describes them.
package test
