package sema

import "gocc/internal/core/tree"

// nvcc's traits for extended lambdas: those that host code writes with __device__, and may pass to a kernel.

const (
	isDeviceLambda     = "__nv_is_extended_device_lambda_closure_type"
	isHostDeviceLambda = "__nv_is_extended_host_device_lambda_closure_type"
	// nvcc hides most such lambdas' results from the host. gocc hides none.
	isDeviceLambdaWithResult = "__nv_is_extended_device_lambda_with_preserved_return_type"
)

// isExtendedLambda answers a lambdaTrait.
func (c *Checker) isExtendedLambda(trait string, t *tree.Type) bool {
	if t.Class == nil || t.Class.CallOperator == nil {
		return false
	}
	operator := c.prototypeOf(t.Class.CallOperator)
	info := c.function(operator)
	around := info.lambda.outer.fn
	isInHostCode := around != nil && (around.Side == tree.Host || around.Side == tree.HostDevice)
	if info.sideSource != sideDeclared || !isInHostCode {
		return false
	}
	if trait == isHostDeviceLambda {
		return operator.Side == tree.HostDevice
	}
	return operator.Side == tree.Device
}
