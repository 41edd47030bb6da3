; RUN: dxil-translate --import-dx %s | FileCheck %s --implicit-check-not=llvm.call \
; RUN:   --implicit-check-not=llvm.alloca --implicit-check-not=llvm.func --implicit-check-not=@dead
; A module in the llvm dialect takes the same road.
; RUN: dxil-opt %s | dxil-translate --import-dx | FileCheck %s --implicit-check-not=llvm.call \
; RUN:   --implicit-check-not=llvm.alloca --implicit-check-not=llvm.func --implicit-check-not=@dead

target triple = "dxilv1.3-pc-shadermodel6.3-library"

; CHECK: llvm.mlir.global internal @live
@live = global i32 1
@dead = global i32 2
@llvm.used = appending global [1 x ptr] [ptr @dead]

define hidden void @increment(ptr %p) noinline optnone {
  %old = load i32, ptr %p
  %new = add i32 %old, 1
  store i32 %new, ptr %p
  ret void
}

; CHECK-LABEL: llvm.func @inlines_and_promotes(
; CHECK:         %[[V:.+]] = llvm.load
; CHECK:         %[[R:.+]] = llvm.add %[[V]]
; CHECK:         llvm.return %[[R]]
define i32 @inlines_and_promotes() noinline optnone {
  br label %late
late:
  %slot = alloca i32
  %v = load i32, ptr @live
  store i32 %v, ptr %slot
  call void @increment(ptr %slot)
  %r = load i32, ptr %slot
  ret i32 %r
}

define internal void @call_closure(ptr %closure, ptr %argument) {
  %f = load ptr, ptr %closure
  call void %f(ptr %argument)
  ret void
}

; CHECK-LABEL: llvm.func @resolves_known_pointers(
; CHECK:         %[[R:.+]] = llvm.add %arg0
; CHECK:         llvm.return %[[R]]
define i32 @resolves_known_pointers(i32 %x) {
  %closure = alloca ptr
  %slot = alloca i32
  store ptr @increment, ptr %closure
  store i32 %x, ptr %slot
  call void @call_closure(ptr %closure, ptr %slot)
  %r = load i32, ptr %slot
  ret i32 %r
}

declare i32 @personality(...)

; CHECK-LABEL: llvm.func @drops_handlers(
; CHECK-NOT:     landingpad
; CHECK:         llvm.return
define void @drops_handlers(ptr %p) personality ptr @personality {
  invoke void @increment(ptr %p) to label %done unwind label %handler
done:
  ret void
handler:
  %exception = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %exception
}

; CHECK-LABEL: llvm.func @exported_alias(
; CHECK:         llvm.add %arg0
@exported_alias = alias i32 (i32), ptr @resolves_known_pointers
