; RUN: dxil-opt --legalize --profile=lib_6_3 %s --emit=llvm | FileCheck %s

; It now stores half of its result, so it may no longer claim to touch no memory.
; CHECK:     store i64
; CHECK-NOT: memory(none)
define i128 @pure(i128 %x) memory(none) {
  ret i128 %x
}
