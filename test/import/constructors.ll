; RUN: dxil-translate --import-dx %s | FileCheck %s --implicit-check-not=ctors

target triple = "dxilv1.3-pc-shadermodel6.3-library"

@buffer = internal global target("dx.RawBuffer", i32, 1, 0) poison
@state = internal global i32 0
@llvm.global_ctors = appending global [2 x { i32, ptr, ptr }] [
  { i32, ptr, ptr } { i32 9, ptr @second, ptr null },
  { i32, ptr, ptr } { i32 1, ptr @first, ptr null }]

define internal void @first() {
  %h = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  store target("dx.RawBuffer", i32, 1, 0) %h, ptr @buffer
  ret void
}

define internal void @second() {
  store i32 7, ptr @state
  ret void
}

; CHECK-LABEL: llvm.func @entry_runs_them_by_priority
; CHECK:         dx.store_handle
; CHECK:         llvm.store
; CHECK:         llvm.load
define void @entry_runs_them_by_priority() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %v = load volatile i32, ptr @state
  ret void
}

; CHECK-LABEL: llvm.func @export_only_binds
; CHECK:         dx.store_handle
; CHECK-NOT:     llvm.store
; CHECK:         dx.load_handle
define i32 @export_only_binds() {
  %h = load target("dx.RawBuffer", i32, 1, 0), ptr @buffer
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %h, i32 0)
  %v = load i32, ptr %p
  ret i32 %v
}

; CHECK-LABEL: llvm.func @export_without_resources
; CHECK-NEXT:    llvm.return
define void @export_without_resources() {
  ret void
}

; CHECK-LABEL: llvm.func @export_constructs_once
; CHECK-NOT:     memory_effects
; CHECK-DAG:     %[[FLAG:.+]] = llvm.mlir.addressof @constructed
; CHECK-DAG:     %[[STATE:.+]] = llvm.mlir.addressof @state
; CHECK:         %[[DONE:.+]] = llvm.load %[[FLAG]]
; CHECK-NEXT:    %[[FIRST:.+]] = llvm.icmp "eq" %[[DONE]]
; CHECK-NEXT:    llvm.cond_br %[[FIRST]], ^[[ONCE:.+]], ^[[REST:.+]]
; CHECK-NEXT:  ^[[ONCE]]:
; CHECK-NEXT:    llvm.store %{{.+}}, %[[FLAG]]
; CHECK:         llvm.store %{{.+}}, %[[STATE]]
; CHECK:       ^[[REST]]:
; CHECK-NEXT:    llvm.load %[[STATE]]
define i32 @export_constructs_once() memory(read) {
  %v = load i32, ptr @state
  ret i32 %v
}
