package odds

import "hash/maphash"

// states finds the states of a solve by their values. A map would hold each value twice, and copy them as it grew.
type states[S comparable] struct {
	seed maphash.Seed
	// slots are a power of two in number, and at most half full.
	slots []*state[S]
	count int
}

// find gives the state with a value, and whether it is new.
func (x *states[S]) find(value S) (found *state[S], added bool) {
	if 2*x.count >= len(x.slots) {
		x.grow()
	}
	hash := maphash.Comparable(x.seed, value)
	for i := hash; ; i++ {
		slot := &x.slots[i&uint64(len(x.slots)-1)]
		if *slot == nil {
			*slot, x.count = &state[S]{value: value, hash: hash}, x.count+1
			return *slot, true
		}
		if (*slot).hash == hash && (*slot).value == value {
			return *slot, false
		}
	}
}

func (x *states[S]) grow() {
	if x.slots == nil {
		x.seed = maphash.MakeSeed()
	}
	slots := make([]*state[S], max(8, 4*len(x.slots)))
	for _, known := range x.slots {
		for i := uint64(0); known != nil; i++ {
			if slot := &slots[(known.hash+i)&uint64(len(slots)-1)]; *slot == nil {
				*slot, known = known, nil
			}
		}
	}
	x.slots = slots
}
