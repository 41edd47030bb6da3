// A handle from a descriptor heap keeps its description.
// RUN: %round-trip %s
// RUN: FileCheck %s < %t/read.mlir
// RUN: FileCheck %s --check-prefix=LLVM < %t/read.ll

// CHECK: %[[RAW:.+]] = dxil.create_handle_from_heap {{.*}} sampler(false) non_uniform(true)
// CHECK: dxil.describe_handle %[[RAW]] as <kind = structured_buffer, uav = true, size = 4, alignment = 4>
// LLVM: call %dx.types.Handle @dx.op.createHandleFromHeap(i32 218, i32 %{{.+}}, i1 false, i1 true)
module attributes {dxil.target = #dxil.target<cs_6_6, validator_1_8>} {
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %u = dxil.undef : i32
    %i = dxil.thread_id %zero
    %raw = dxil.create_handle_from_heap %i sampler(false) non_uniform(true)
    %buffer = dxil.describe_handle %raw as <kind = structured_buffer, uav = true, size = 4, alignment = 4>
    dxil.raw_buffer_store %buffer, %zero, %zero, %i, %u, %u, %u mask(1) alignment(4) : i32
    dxil.return
  }
}
