; RUN: dxil-opt %s --dxil-forward-handle-accesses | FileCheck %s \
; RUN:   --implicit-check-not=_handle --implicit-check-not=lifetime --implicit-check-not=llvm.alloca \
; RUN:   --implicit-check-not=@global
target datalayout = "e-p:32:32"

%Handle = type target("dx.RawBuffer", i32, 1, 0)
%Buffer = type { %Handle, %Handle }

@global = internal global %Handle poison
@global.buffer = internal global %Buffer poison

; CHECK-LABEL: @through_a_global(
; CHECK: %[[H:.+]] = dx.resource.handlefrombinding
; CHECK: dx.resource.getdimensions.x %[[H]]
define i32 @through_a_global() {
  %h = call %Handle @llvm.dx.resource.handlefrombinding(i32 0, i32 7, i32 1, i32 0, ptr null)
  store %Handle %h, ptr @global
  br label %later
later:
  %loaded = load %Handle, ptr @global
  %size = call i32 @llvm.dx.resource.getdimensions.x(%Handle %loaded)
  ret i32 %size
}

; CHECK-LABEL: @a_function_that_sets_nothing_makes_the_handle_again(
; CHECK: %[[SEVEN:.+]] = llvm.mlir.constant(7 : i32)
; CHECK: %[[H:.+]] = dx.resource.handlefrombinding %{{.+}}, %[[SEVEN]],
; CHECK: dx.resource.getdimensions.x %[[H]]
define i32 @a_function_that_sets_nothing_makes_the_handle_again() {
  %loaded = load %Handle, ptr @global
  %size = call i32 @llvm.dx.resource.getdimensions.x(%Handle %loaded)
  ret i32 %size
}

; CHECK-LABEL: @through_slots_that_hold_the_address(
; CHECK: %[[H:.+]] = dx.resource.handlefromimplicitbinding
; CHECK: dx.resource.updatecounter %[[H]]
define i32 @through_slots_that_hold_the_address() {
  %outer = alloca ptr
  %inner = alloca ptr
  %h = call %Handle @llvm.dx.resource.handlefromimplicitbinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  store %Handle %h, ptr getelementptr (%Buffer, ptr @global.buffer, i32 0, i32 1)
  store ptr @global.buffer, ptr %outer
  %passed = load ptr, ptr %outer
  store ptr %passed, ptr %inner
  %this = load ptr, ptr %inner
  %field = getelementptr %Buffer, ptr %this, i32 0, i32 1
  %counter = load %Handle, ptr %field
  %count = call i32 @llvm.dx.resource.updatecounter(%Handle %counter, i8 1)
  ret i32 %count
}

; CHECK-LABEL: @through_copies_and_aggregates(
; CHECK:     %[[H:.+]] = dx.resource.handlefrombinding
; CHECK-NOT: memcpy
; CHECK:     dx.resource.getdimensions.x %[[H]]
define i32 @through_copies_and_aggregates(i32 %i) {
  %first = alloca %Buffer
  %second = alloca [2 x %Buffer]
  call void @llvm.lifetime.start(ptr %first)
  %h = call %Handle @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 4, i32 %i, ptr null)
  %whole = insertvalue %Buffer poison, %Handle %h, 1
  store %Buffer %whole, ptr %first
  %element = getelementptr %Buffer, ptr %second, i32 1
  call void @llvm.memcpy(ptr %element, ptr %first, i32 8, i1 false)
  call void @llvm.lifetime.end(ptr %first)
  %both = load [2 x %Buffer], ptr %second
  %loaded = extractvalue [2 x %Buffer] %both, 1, 1
  %size = call i32 @llvm.dx.resource.getdimensions.x(%Handle %loaded)
  ret i32 %size
}

; CHECK-LABEL: @a_local_holds_the_last_handle_stored(
; CHECK: %[[H:.+]] = dx.resource.handlefrombinding {{.+}}%arg0
; CHECK: dx.resource.getdimensions.x %[[H]]
define i32 @a_local_holds_the_last_handle_stored(i32 %i) {
  %local = alloca %Handle
  %old = call %Handle @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 4, i32 0, ptr null)
  %new = call %Handle @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 4, i32 %i, ptr null)
  store %Handle %old, ptr %local
  store %Handle %new, ptr %local
  %loaded = load %Handle, ptr %local
  %size = call i32 @llvm.dx.resource.getdimensions.x(%Handle %loaded)
  ret i32 %size
}

; CHECK-LABEL: @through_a_copy_that_became_an_integer(
; CHECK: %[[H:.+]] = dx.resource.handlefrombinding
; CHECK: dx.resource.getdimensions.x %[[H]]
define i32 @through_a_copy_that_became_an_integer() {
  %first = alloca %Buffer
  %second = alloca %Buffer
  %h = call %Handle @llvm.dx.resource.handlefrombinding(i32 0, i32 9, i32 1, i32 0, ptr null)
  %from = getelementptr %Buffer, ptr %first, i32 0, i32 1
  store %Handle %h, ptr %from
  %both = load i64, ptr %first
  store i64 %both, ptr %second
  %to = getelementptr %Buffer, ptr %second, i32 0, i32 1
  %loaded = load %Handle, ptr %to
  %size = call i32 @llvm.dx.resource.getdimensions.x(%Handle %loaded)
  ret i32 %size
}
