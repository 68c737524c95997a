// Package api runs every device function of the built-in headers on the CPU, against values that the host works out.
package api
