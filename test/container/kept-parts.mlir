// Private data passes through as the last part, to the byte.

// RUN: dxil-opt %s -o %t.dxil
// RUN: obj2yaml %t.dxil | FileCheck %s
// CHECK:      Name: DXIL
// CHECK:      Name: PRIV
// CHECK-NEXT: Size: 5

// RUN: dxil-opt %t.dxil | FileCheck %s --check-prefix=READ
// READ: dxil.part "PRIV" [1, 2, 3, 4, 5]

// Any other part comes before it, and is padded. The validator refuses this one
// because it does not know it.
// RUN: sed 's|^  // OTHER||' %s | env DXIL_OPT_OPTIONS= dxil-opt - --emit=container -o %t.other
// RUN: obj2yaml %t.other | FileCheck %s --check-prefix=BOTH
// BOTH:      Name: NOTE
// BOTH-NEXT: Size: 4
// BOTH:      Name: PRIV

// RUN: sed 's|^  // OTHER dxil.part "NOTE"|dxil.part "PRIV"|' %s \
// RUN:   | not dxil-opt - 2>&1 | FileCheck %s --check-prefix=TWICE
// TWICE: error: 'dxil.part' op has the name of an earlier one

module attributes {dxil.target = #dxil.target<cs_6_0, validator_1_8>} {
  dxil.part "PRIV" [1, 2, 3, 4, 5]
  // OTHER dxil.part "NOTE" [7]
  dxil.entry @main compute threads [1, 1, 1]
  dxil.func @main() {
    dxil.return
  }
}
