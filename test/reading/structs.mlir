// A library keeps structs in memory and as values, linkage, constructors and the attributes of calls.
// RUN: %round-trip %s
// RUN: FileCheck %s < %t/read.mlir
// RUN: FileCheck %s --check-prefix=LLVM < %t/read.ll

// CHECK: !Pair = !dxil.struct<"Pair", i32, !dxil.array<2 x f32>>
// CHECK-DAG: dxil.global @first align 4 : {{.*}} = [7 : i32, dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>]
// CHECK-DAG: dxil.global exported @ours
// CHECK-DAG: dxil.global imported @theirs
// CHECK-DAG: dxil.constructor @prepare
// CHECK-DAG: dxil.func private @fill({{.*}}llvm.sret = !Pair
// CHECK-DAG: dxil.aggregate([3 : i32, unit])
// CHECK-DAG: dxil.call @fill({{.*}}dxil.call_attrs = [{}, {llvm.nonnull, llvm.sret =
// CHECK-DAG: ^{{.+}}(%{{.+}}: !Pair
// LLVM: @first = internal global %Pair { i32 7, [2 x float] [float 1.000000e+00, float 2.000000e+00] }
// LLVM: @ours = addrspace(3) global %Pair undef
// LLVM: @theirs = external addrspace(3) global %Pair
// LLVM: @llvm.global_ctors = {{.*}} { i32 65535, ptr @prepare, ptr null }
// LLVM: define internal fastcc void @fill(ptr sret(%Pair) %0)
// LLVM: store %Pair { i32 3, [2 x float] undef }
// LLVM: call fastcc void @fill(ptr nonnull sret(%Pair) @first)
// LLVM: phi %Pair
!pair = !dxil.struct<"Pair", i32, !dxil.array<2 x f32>>
!address = !dxil.ptr<!pair>
!shared = !dxil.ptr<!pair, 3>
module attributes {dxil.target = #dxil.target<lib_6_3, validator_1_8>} {
  dxil.global @first align 4 : !address = [7 : i32, dense<[1.0, 2.0]> : tensor<2xf32>]
  dxil.global exported @ours align 4 : !shared
  dxil.global imported @theirs align 4 : !shared
  dxil.constructor @prepare
  dxil.func private @fill(%result: !address {llvm.sret = !pair}) attributes {keywords = ["fastcc", "noinline"]} {
    %value = dxil.aggregate([3 : i32, unit]) : !pair
    dxil.store %value, %result align 4 : !address
    dxil.return
  }
  dxil.func private @prepare() {
    %first = dxil.addressof @first : !address
    dxil.call @fill(%first) {dxil.call_attrs = [{}, {llvm.nonnull, llvm.sret = !pair}]} : (!address) -> ()
    dxil.return
  }
  dxil.func @choose(%which: i1, %out: !address) {
    %ours = dxil.addressof @ours : !shared
    %theirs = dxil.addressof @theirs : !shared
    %a = dxil.load %ours align 4 : !shared
    dxil.cond_br %which, ^other, ^done(%a : !pair)
  ^other:
    %b = dxil.load %theirs align 4 : !shared
    dxil.br ^done(%b : !pair)
  ^done(%chosen: !pair):
    dxil.store %chosen, %out align 4 : !address
    dxil.return
  }
}
