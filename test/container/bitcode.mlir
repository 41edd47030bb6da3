// The bitcode has only the blocks and record layouts of LLVM 3.7.

// RUN: dxil-opt %s -o %t.dxil
// RUN: %python %S/Inputs/part.py %t.dxil DXIL bitcode > %t.bc
// RUN: llvm-bcanalyzer --dump %t.bc | FileCheck %s \
// RUN:   --implicit-check-not=IDENTIFICATION --implicit-check-not=STRTAB \
// RUN:   --implicit-check-not=METADATA_KIND_BLOCK --implicit-check-not=OPAQUE

module attributes {dxil.target = #dxil.target<lib_6_3>} {
  dxil.global @shared align 4 : !dxil.ptr<i32, 3>
  dxil.func @f(%x: f32, %i: i32) -> f32 attributes {keywords = ["nounwind"]} {
    %p = dxil.addressof @shared : !dxil.ptr<i32, 3>
    %0 = dxil.fadd fast %x, %x : f32
    %1 = dxil.atomicrmw add %p, %i : !dxil.ptr<i32, 3>
    %2 = dxil.sin %0 : f32
    dxil.return %2 : f32
  }
}

// CHECK: <MODULE_BLOCK
// CHECK-NEXT: <VERSION op0=1/>
// CHECK: <POINTER op0=0 op1=3/>
// CHECK: <TRIPLE op0=100 op1=120 op2=105 op3=108 op4=45

// A variable has no name in its record. 14 is an explicit type in space 3.
// CHECK: <GLOBALVAR op0=0 op1=14 op2=4 op3=3 op4=3 op5=0/>
// CHECK: <VALUE_SYMTAB
// CHECK-NEXT: <ENTRY op0=0 op1=115 op2=104
// CHECK-NEXT: <ENTRY op0=1 op1=102/>
// CHECK-NEXT: <ENTRY op0=2 op1=100 op2=120 op3=46

// `fast` includes bit 0, `atomicrmw` has its old code, and a call has no flags.
// CHECK: <FUNCTION_BLOCK
// CHECK: <INST_BINOP op0=2 op1=2 op2=0 op3=31/>
// CHECK-NEXT: <{{.+}} op0={{[0-9]+}} op1=2 op2=1 op3=0 op4=6 op5=1/>
// CHECK-NEXT: <INST_CALL op0=0 op1=32768 op2={{[0-9]+}} op3={{[0-9]+}} op4={{[0-9]+}} op5=2/>
// CHECK-NEXT: <INST_RET op0=1/>
