// RUN: dxil-opt %s --only-rule=Handles | FileCheck %s

!ints = !llvm.target<"dx.RawBuffer", i32, 1, 0>
!opaque = !llvm.struct<"dx.types.Handle", (ptr)>

// CHECK-LABEL: @casts_cancel(
// CHECK-SAME:    %[[H:.+]]: !llvm.target
// CHECK-NOT:   casthandle
// CHECK:       dx.resource.getdimensions.x %[[H]]
llvm.func @casts_cancel(%h: !ints) -> i32 {
  %opaque = dx.resource.casthandle %h : (!ints) -> !opaque
  %back = dx.resource.casthandle %opaque : (!opaque) -> !ints
  %size = dx.resource.getdimensions.x %back : (!ints) -> i32
  llvm.return %size : i32
}

// CHECK-LABEL: @cast_to_another_resource_stays(
// CHECK-COUNT-2: casthandle
llvm.func @cast_to_another_resource_stays(%h: !ints) -> i32 {
  %opaque = dx.resource.casthandle %h : (!ints) -> !opaque
  %other = dx.resource.casthandle %opaque : (!opaque) -> !llvm.target<"dx.RawBuffer", f32, 1, 0>
  %size = dx.resource.getdimensions.x %other : (!llvm.target<"dx.RawBuffer", f32, 1, 0>) -> i32
  llvm.return %size : i32
}

// CHECK-LABEL: @interlocked_is_a_relaxed_atomic(
// CHECK-SAME:    %[[P:.+]]: !llvm.ptr<3>, %[[X:.+]]: i32)
// CHECK:       %[[OLD:.+]] = llvm.atomicrmw add %[[P]], %[[X]] monotonic
// CHECK:       llvm.atomicrmw _or %[[P]], %[[OLD]] monotonic
llvm.func @interlocked_is_a_relaxed_atomic(%p: !llvm.ptr<3>, %x: i32) -> i32 {
  %old = dx.interlocked.add %p, %x : (!llvm.ptr<3>, i32) -> i32
  %older = dx.interlocked.or %p, %old : (!llvm.ptr<3>, i32) -> i32
  llvm.return %older : i32
}
