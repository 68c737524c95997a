package ir

// Opcode returns the name of v's operation with that of its variant, as the text form has it: "shuffle.xor".
func (v *Value) Opcode() string {
	if variants := ops[v.Op].variants; variants != nil {
		return v.Op.String() + "." + variants[v.AuxInt]
	}
	return v.Op.String()
}
