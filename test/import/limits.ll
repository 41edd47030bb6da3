; Input past a limit is refused at once.
; RUN: dxil-opt %s --legalize --profile=lib_6_3 --split-input-file --verify-diagnostics
; RUN: %python %S/Inputs/generate.py brackets 100000 | not dxil-opt --legalize - 2>&1 | FileCheck %s --check-prefix=BRACKETS
; BRACKETS: error: the nesting of brackets is over the limit of 256
; RUN: %python %S/Inputs/generate.py named-nesting 65 | not dxil-opt --legalize - 2>&1 | FileCheck %s --check-prefix=NESTING
; NESTING: error: the nesting of a type is 65, over the limit of 64
; RUN: %python %S/Inputs/generate.py named-nesting 100000 | not dxil-opt --legalize - 2>&1 | FileCheck %s --check-prefix=CHAINED
; CHAINED: <stdin>:67:1: error: the nesting of a type is over the limit of 64
; RUN: %python %S/Inputs/generate.py typed-pointers 300 | dxil-opt --legalize - | grep "dxil.func @f"
; RUN: %python %S/Inputs/generate.py call-tree 60 | not dxil-opt --legalize - 2>&1 | FileCheck %s --check-prefix=INLINING
; INLINING: error: the number of instructions copied by inlining is over the limit
; RUN: %python %S/Inputs/generate.py metadata-chain 100000 | not dxil-opt --legalize - 2>&1 | FileCheck %s --check-prefix=METADATA
; RUN: %python %S/Inputs/generate.py metadata-chain 20481 | llvm-as --disable-verify | not dxil-opt --legalize - 2>&1 | FileCheck %s --check-prefix=METADATA
; METADATA: error: the length of a chain of metadata nodes is over the limit of 20480
; RUN: %python %S/Inputs/generate.py alias-chain 100000 | not dxil-opt - 2>&1 | FileCheck %s --check-prefix=ALIASES
; ALIASES: <stdin>:8193:1: error: the length of a chain of aliases is over the limit of 8192

; Input at a limit is not, and a long chain of calls has none.
; RUN: %python %S/Inputs/generate.py named-nesting 64 | dxil-translate --import-dx | FileCheck %s --check-prefix=DEEP
; RUN: %python %S/Inputs/generate.py metadata-chain 20480 | dxil-translate --import-dx | FileCheck %s --check-prefix=DEEP
; RUN: %python %S/Inputs/generate.py alias-chain 8192 | dxil-opt - | FileCheck %s --check-prefix=DEEP
; DEEP: llvm.func @f()
; RUN: %python %S/Inputs/generate.py call-chain 20000 | dxil-translate --import-dx | FileCheck %s --check-prefix=CHAIN
; CHAIN: llvm.func @f20000
; CHAIN-NEXT: llvm.mul

define void @wide(i1024 %x) {
  ; expected-error @below {{the width of an integer is 1025, over the limit of 1024}}
  %y = zext i1024 %x to i1025
  ret void
}

; // -----

define void @wide_constant() {
  ; expected-error @below {{the width of an integer is 8000000}}
  %y = trunc i8000000 1 to i32
  ret void
}

; // -----

; expected-error @below {{the lane count of a vector is 1025, over the limit of 1024}}
define void @lanes(<1024 x i32> %fits, <1025 x i32> %x) {
  ret void
}

; // -----

@fits = global [4194304 x i32] zeroinitializer
; expected-error @below {{the size of an object in bytes is 16777220, over the limit of 16777216}}
@large = global [4194305 x i32] zeroinitializer

; // -----

; expected-error @below {{the size of an object in bytes}}
@size_wraps_to_zero = global [4294967296 x [4294967296 x i8]] zeroinitializer

; // -----

; expected-error @below {{the size of an object in bytes}}
@many_empty_parts = global [4000000000 x {}] zeroinitializer

; // -----

define void @counted() {
  ; expected-error @below {{the size of an object in bytes is 4000000000}}
  %a = alloca i32, i32 1000000000
  ret void
}

; // -----

define void @value(ptr %p) {
  ; expected-error @below {{the number of scalars in a value is 100000, over the limit of 16384}}
  %v = load [100000 x i32], ptr %p
  ret void
}
