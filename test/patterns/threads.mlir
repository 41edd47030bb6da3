// RUN: dxil-opt %s --only-rule=Threads | FileCheck %s
// RUN: dxil-opt %s --only-rule=MapFence | FileCheck %s --check-prefix=DEVICE
// RUN: dxil-opt %s --only-rule=MapFenceWithoutGroup | FileCheck %s --check-prefix=ALONE

// CHECK-LABEL: @ids(
// CHECK-NEXT: dxil.thread_id %arg0
// CHECK-NEXT: dxil.group_id %arg0
// CHECK-NEXT: dxil.thread_id_in_group %arg0
// CHECK-NEXT: dxil.flattened_thread_id_in_group
llvm.func @ids(%axis: i32) {
  %thread = dx.thread.id %axis : (i32) -> i32
  %group = dx.group.id %axis : (i32) -> i32
  %local = dx.thread.id.in.group %axis : (i32) -> i32
  %flat = dx.flattened.thread.id.in.group : () -> i32
  llvm.call @use(%thread, %group, %local, %flat) : (i32, i32, i32, i32) -> ()
  llvm.return
}
llvm.func @use(i32, i32, i32, i32)

// CHECK-LABEL: @a_barrier_names_its_memory_and_whether_it_waits(
// CHECK-NEXT: dxil.barrier mode(10)
// CHECK-NEXT: dxil.barrier mode(11)
// CHECK-NEXT: dxil.barrier mode(2)
// CHECK-NEXT: dxil.barrier mode(3)
// CHECK-NEXT: dxil.barrier mode(8)
// CHECK-NEXT: dxil.barrier mode(9)
llvm.func @a_barrier_names_its_memory_and_whether_it_waits() {
  dx.all.memory.barrier : () -> ()
  dx.all.memory.barrier.with.group.sync : () -> ()
  dx.device.memory.barrier : () -> ()
  dx.device.memory.barrier.with.group.sync : () -> ()
  dx.group.memory.barrier : () -> ()
  dx.group.memory.barrier.with.group.sync : () -> ()
  llvm.return
}

// CHECK-LABEL: @a_fence_reaches_as_far_as_its_scope(
// CHECK-NEXT: dxil.barrier mode(12)
// CHECK-NEXT: dxil.barrier mode(10)
// CHECK-NEXT: llvm.return
// DEVICE-LABEL: @a_fence_reaches_as_far_as_its_scope(
// DEVICE-NEXT: llvm.fence syncscope("singlethread")
// DEVICE-NEXT: llvm.fence syncscope("workgroup")
// DEVICE-NEXT: dxil.barrier mode(10)
// ALONE-LABEL: @a_fence_reaches_as_far_as_its_scope(
// ALONE-COUNT-3: llvm.fence
llvm.func @a_fence_reaches_as_far_as_its_scope() {
  llvm.fence syncscope("singlethread") seq_cst
  llvm.fence syncscope("workgroup") acquire
  llvm.fence release
  llvm.return
}

// CHECK-LABEL: @discard(
// CHECK-NEXT: dxil.discard %arg0
llvm.func @discard(%condition: i1) {
  dx.discard %condition : (i1) -> ()
  llvm.return
}

// CHECK-LABEL: @without_a_group_there_is_only_device_memory(
// CHECK-NEXT: dxil.barrier mode(2)
// CHECK-NEXT: dxil.barrier mode(2)
// CHECK-NEXT: llvm.return
llvm.func @without_a_group_there_is_only_device_memory() attributes {passthrough = [["hlsl.shader", "pixel"]]} {
  llvm.fence syncscope("singlethread") seq_cst
  llvm.fence syncscope("workgroup") acquire
  llvm.fence release
  llvm.return
}
