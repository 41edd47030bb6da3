// RUN: dxil-opt %s --only-rule=SelectSymbols,SelectAlloca,SelectDebugInfo --mlir-print-debuginfo -o %t.mlir
// RUN: FileCheck %s < %t.mlir --implicit-check-not=llvm.intr
// RUN: dxil-opt %t.mlir --emit=llvm | FileCheck %s --check-prefix=LLVM
// RUN: dxil-opt %t.mlir -o %t.dxil
// RUN: dxil-opt %s --only-rule=ForgetDebugValue | FileCheck %s --check-prefix=FORGET

#file = #llvm.di_file<"shader.c" in "/">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, isOptimized = true, emissionKind = Full>
#function = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #file, name = "f", file = #file, subprogramFlags = Definition, type = #llvm.di_subroutine_type<>>
#value = #llvm.di_local_variable<scope = #function, name = "value">
#slot = #llvm.di_local_variable<scope = #function, name = "slot">
#label = #llvm.di_label<scope = #function, name = "done">
#here = loc(fused<#function>["shader.c":3:5])

// CHECK: dxil.func @f(%[[X:[^:]+]]:
// CHECK: %[[SLOT:.+]] = dxil.alloca
// LLVM: define void @f(i32 %[[X:.+]]) !dbg
// LLVM: %[[SLOT:.+]] = alloca i32
llvm.func @f(%x: i32) {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  // CHECK: dxil.dbg_declare {{.+}} = %[[SLOT]]
  // LLVM: #dbg_declare(ptr %[[SLOT]],
  llvm.intr.dbg.declare #slot = %slot : !llvm.ptr loc(#here)
  // CHECK: dxil.dbg_value {{.+}} = %[[SLOT]]
  // LLVM: #dbg_value(ptr %[[SLOT]],
  llvm.intr.dbg.value #value = %slot : !llvm.ptr loc(#here)
  // CHECK: dxil.dbg_value {{.+}} = %[[X]]
  // LLVM: #dbg_value(i32 %[[X]],
  // FORGET: llvm.intr.dbg.value {{.+}} = %arg0 : i32
  llvm.intr.dbg.value #value = %x : i32 loc(#here)

  // What DXIL lacks is no error if only debug information wants it.
  // CHECK-NEXT: %[[UNDEF:.+]] = dxil.undef
  // CHECK-NEXT: dxil.dbg_value {{.+}} = %[[UNDEF]]
  // LLVM-NEXT: #dbg_value(i32 undef,
  %byte = llvm.trunc %x : i32 to i8
  llvm.intr.dbg.value #value = %byte : i8 loc(#here)
  %bytes = llvm.alloca %one x i8 : (i32) -> !llvm.ptr
  llvm.intr.dbg.declare #slot = %bytes : !llvm.ptr loc(#here)

  // CHECK-NEXT: dxil.dbg_label
  // LLVM-NEXT: #dbg_label(
  llvm.intr.dbg.label #label loc(#here)
  llvm.return loc(#here)
} loc(#here)

// LLVM: !DILocation(line: 3, column: 5,
