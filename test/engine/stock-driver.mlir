// Each group of patterns works under MLIR's applyPatternsGreedily, with its folding on.
// DEFINE: %{apply} = %build/test/apply-patterns %s
// RUN: %{apply} simplify | FileCheck %s --check-prefix=SIMPLIFY
// RUN: %{apply} handles | FileCheck %s --check-prefix=HANDLES
// RUN: %{apply} forwarding | FileCheck %s --check-prefix=FORWARDING
// RUN: %{apply} hints | FileCheck %s --check-prefix=HINTS
// RUN: %{apply} geometry | FileCheck %s --check-prefix=GEOMETRY
// RUN: %{apply} vectors | FileCheck %s --check-prefixes=VECTORS,GLUE
// RUN: %{apply} vectors rebuild | FileCheck %s --check-prefixes=VECTORS,REBUILD
// RUN: %{apply} intrinsics | FileCheck %s --check-prefix=INTRINSICS
// RUN: %{apply} integers | FileCheck %s --check-prefix=INTEGERS
// RUN: %{apply} definedness | FileCheck %s --check-prefix=DEFINEDNESS
// RUN: %{apply} prepare | FileCheck %s --check-prefix=PREPARE

// SIMPLIFY-LABEL: @known_bits_drop_a_mask(
// SIMPLIFY-NEXT:  %[[WIDE:.+]] = llvm.zext
// SIMPLIFY-NEXT:  llvm.return %[[WIDE]]
llvm.func @known_bits_drop_a_mask(%byte: i8) -> i32 {
  %mask = llvm.mlir.constant(255 : i32) : i32
  %wide = llvm.zext %byte : i8 to i32
  %masked = llvm.and %wide, %mask : i32
  llvm.return %masked : i32
}

!buffer = !llvm.target<"dx.RawBuffer", i32, 1, 0>
// HANDLES-LABEL: @stored_handle_is_forwarded(
// HANDLES-NOT:   dx.load_handle
// HANDLES:       llvm.return %arg0
llvm.func @stored_handle_is_forwarded(%handle: !buffer) -> !buffer {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x !llvm.struct<(!buffer)> : (i32) -> !llvm.ptr
  dx.store_handle %handle, %slot : (!buffer, !llvm.ptr) -> ()
  %loaded = dx.load_handle %slot : (!llvm.ptr) -> !buffer
  llvm.return %loaded : !buffer
}

// FORWARDING-LABEL: @stored_bits_are_forwarded(
// FORWARDING:       %[[BITS:.+]] = llvm.bitcast %arg1 : f32 to i32
// FORWARDING-NEXT:  llvm.return %[[BITS]]
llvm.func @stored_bits_are_forwarded(%p: !llvm.ptr, %x: f32) -> i32 {
  llvm.store %x, %p : f32, !llvm.ptr
  %bits = llvm.load %p : !llvm.ptr -> i32
  llvm.return %bits : i32
}

// HINTS-LABEL: @assumption_goes(
// HINTS-NEXT:  llvm.return
llvm.func @assumption_goes(%c: i1) {
  llvm.intr.assume %c : i1
  llvm.return
}

// GEOMETRY-LABEL: @dot_is_an_operation(
// GEOMETRY:       dxil.dot2
llvm.func @dot_is_an_operation(%a: vector<2xf32>) -> f32 {
  %dot = dx.fdot %a, %a : (vector<2xf32>, vector<2xf32>) -> f32
  llvm.return %dot : f32
}

// VECTORS-LABEL:   @lanes_keep_their_flags(
// VECTORS-COUNT-3: llvm.add %{{.+}} overflow<nsw> : i32
// GLUE:            dx.lanes
// REBUILD-COUNT-3: llvm.insertelement
llvm.func @lanes_keep_their_flags(%a: vector<3xi32>, %b: vector<3xi32>) -> vector<3xi32> {
  %sum = llvm.add %a, %b overflow<nsw> : vector<3xi32>
  llvm.return %sum : vector<3xi32>
}

// INTRINSICS-LABEL: @precise_is_inherited(
// INTRINSICS-NEXT:  dxil.fabs %arg0 {dxil.precise}
llvm.func @precise_is_inherited(%x: f32) -> f32 {
  %size = llvm.intr.fabs(%x) {dxil.precise} : (f32) -> f32
  llvm.return %size : f32
}

// INTEGERS-LABEL: @bytes_are_added_as_words(
// INTEGERS:       %[[SUM:.+]] = llvm.add %arg0, %arg0 : i32
// INTEGERS-NEXT:  llvm.and %[[SUM]]
llvm.func @bytes_are_added_as_words(%x: i32) -> i32 {
  %byte = llvm.trunc %x : i32 to i8
  %sum = llvm.add %byte, %byte : i8
  %wide = llvm.zext %sum : i8 to i32
  llvm.return %wide : i32
}

// DEFINEDNESS-LABEL: @poison_is_zero(
// DEFINEDNESS-NEXT:  llvm.mlir.constant(0 : i32)
llvm.func @poison_is_zero() -> i32 {
  %poison = llvm.mlir.poison : i32
  llvm.return %poison : i32
}

// PREPARE-LABEL: @negation_subtracts(
// PREPARE:       llvm.fsub %{{.+}}, %arg0 {fastmathFlags = #llvm.fastmath<nnan>}
llvm.func @negation_subtracts(%x: f32) -> f32 {
  %negated = llvm.fneg %x {fastmathFlags = #llvm.fastmath<nnan>} : f32
  llvm.return %negated : f32
}
