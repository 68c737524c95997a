//go:build !linux

package main

func mapHeapAhead() {}

func useHugePages(int) {}
