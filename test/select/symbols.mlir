// RUN: dxil-opt %s --dxil-prepare --dxil-select --dxil-finalize -o %t.mlir
// RUN: FileCheck %s < %t.mlir --implicit-check-not=unused
// RUN: dxil-opt %t.mlir -o %t.dxil

// A second legalization finds nothing to do.
// RUN: dxil-opt %t.mlir --legalize | diff - %t.mlir

// CHECK: module attributes {dxil.resources_may_alias, dxil.target = #dxil.target<lib_6_8, validator_1_8>} {
module attributes {dxil.target = #dxil.target<lib_6_8>, llvm.ident = "unused"} {
  llvm.module_flags [#llvm.mlir.module_flag<error, "dx.resmayalias", 1 : i32>]
  dxil.resource @unused_buffer uav raw_buffer space 0 register 0 count 1
  llvm.mlir.global internal constant @unused_string("name\00")
  llvm.func internal @unused_function() { llvm.return }

  // CHECK: dxil.global constant @table align 4 : !dxil.ptr<!dxil.array<2 x i32>> = dense<[3, 4]>
  llvm.mlir.global private constant @table(dense<[3, 4]> : tensor<2xi32>) {alignment = 4} : !llvm.array<2 x i32>
  // CHECK: dxil.global @zeros : !dxil.ptr<!dxil.array<2 x i32>> = dense<0>
  llvm.mlir.global internal @zeros() : !llvm.array<2 x i32> {
    %0 = llvm.mlir.zero : !llvm.array<2 x i32>
    llvm.return %0 : !llvm.array<2 x i32>
  }

  // CHECK: dxil.func private @imported(i32 {llvm.signext})
  llvm.func @imported(i32 {llvm.signext, llvm.noundef})

  // CHECK: dxil.func private @first(%{{.+}}: !dxil.ptr<!dxil.array<2 x i32>> {llvm.byval = !dxil.array<2 x i32>}) -> i32
  // CHECK-SAME: keywords = ["nounwind", "readonly"]
  llvm.func internal @first(%p: !llvm.ptr {llvm.byval = !llvm.struct<(i32, i32)>}) -> i32 attributes {
      no_unwind, will_return,
      memory_effects = #llvm.memory_effects<other = none, argMem = read, inaccessibleMem = none, errnoMem = none, targetMem0 = none, targetMem1 = none>} {
    %e = llvm.getelementptr inbounds %p[0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<2 x i32>
    %v = llvm.load %e : !llvm.ptr -> i32
    llvm.return %v : i32
  }

  // CHECK: dxil.entry @main compute threads [8, 4, 1] wave_size [32]
  // CHECK: dxil.func @main() {
  // CHECK-NEXT: %[[TABLE:.+]] = dxil.addressof @table
  // CHECK-NEXT: dxil.addressof @zeros
  // CHECK-NEXT: dxil.call @first(%[[TABLE]])
  // CHECK-NEXT: dxil.call @first(
  // CHECK-NEXT: dxil.call @first(%[[TABLE]])
  llvm.func @main() attributes {passthrough = [
      ["hlsl.shader", "compute"], ["hlsl.numthreads", "8,4,1"], ["hlsl.wavesize", "32,0,0"]]} {
    %table = llvm.mlir.addressof @table : !llvm.ptr
    %a = llvm.call @first(%table) : (!llvm.ptr) -> i32
    %zeros = llvm.mlir.addressof @zeros : !llvm.ptr
    %b = llvm.call @first(%zeros) : (!llvm.ptr) -> i32
    %again = llvm.mlir.addressof @table : !llvm.ptr
    %c = llvm.call @first(%again) : (!llvm.ptr) -> i32
    // A phi needs a predecessor of its own for each value.
    // CHECK: dxil.switch %{{.+}} : i32, ^[[JOIN:.+]](%{{.+}} : i32) [
    // CHECK-NEXT: -1: ^[[DETOUR:[a-z0-9]+]]
    // CHECK-NEXT: ] {dxil.branch_hint = 1 : i32}
    // CHECK: ^[[DETOUR]](
    // CHECK-NEXT: dxil.br ^[[JOIN]](
    llvm.switch %a : i32, ^join(%b : i32) [
      -1: ^join(%c : i32)
    ] {dxil.branch_hint = 1 : i32}
  ^join(%x: i32):
    llvm.call @imported(%x) : (i32) -> ()
    llvm.return
  }
}
