; Each cell of the tables in docs/memory-model.md.
; RUN: split-file %s %t
; DEFINE: %{legalize} = dxil-opt --legalize --emit=llvm
; DEFINE: %{only} = FileCheck --implicit-check-not='{{ load [^%]| store |atomicrmw|cmpxchg|call .*@dx.op.(barrier|atomic|rawBuffer|buffer)}}'
; RUN: %{legalize} %t/widths.ll | %{only} %t/widths.ll
; RUN: %{legalize} --enable-16bit-types %t/native.ll | %{only} %t/native.ll
; RUN: %{legalize} %t/orderings.ll | %{only} %t/orderings.ll
; RUN: %{legalize} %t/pixel.ll | %{only} %t/pixel.ll
; RUN: %{legalize} %t/volatile.ll | %{only} %t/volatile.ll
; RUN: %{legalize} %t/coherent.ll | FileCheck %t/coherent.ll
; RUN: sed 's/fence release/fence syncscope("workgroup") release/' %t/coherent.ll > %t/group.ll
; RUN: %{legalize} %t/group.ll | FileCheck %t/coherent.ll --check-prefix=GROUP
; RUN: dxil-opt --legalize %t/widths.ll -o %t/widths.dxil
; RUN: dxil-opt --legalize %t/orderings.ll -o %t/orderings.dxil
; RUN: dxil-opt --legalize %t/pixel.ll -o %t/pixel.dxil
; RUN: dxil-opt --legalize %t/volatile.ll -o %t/volatile.dxil
; RUN: dxil-opt --legalize %t/coherent.ll -o %t/coherent.dxil
; RUN: not %{legalize} %t/device-load.ll 2>&1 | FileCheck %t/device-load.ll
; RUN: not %{legalize} %t/device-store.ll 2>&1 | FileCheck %t/device-store.ll
; RUN: not %{legalize} %t/generic-update.ll 2>&1 | FileCheck %t/generic-update.ll
; RUN: not %{legalize} %t/read-only.ll 2>&1 | FileCheck %t/read-only.ll
; RUN: not %{legalize} %t/unaligned.ll 2>&1 | FileCheck %t/unaligned.ll
; RUN: not %{legalize} %t/two-elements.ll 2>&1 | FileCheck %t/two-elements.ll
; RUN: not %{legalize} %t/torn.ll 2>&1 | FileCheck %t/torn.ll
; RUN: not %{legalize} %t/too-wide.ll 2>&1 | FileCheck %t/too-wide.ll
; RUN: not %{legalize} %t/counter.ll 2>&1 | FileCheck %t/counter.ll

;--- widths.ll
target triple = "dxilv1.6-pc-shadermodel6.6-library"

@byte = addrspace(3) global i8 undef
@short = addrspace(3) global i16 undef
@word = addrspace(3) global i32 undef
@long = addrspace(3) global i64 undef

; CHECK-LABEL: @own(
define void @own(ptr %p, ptr %q) {
  ; CHECK: {{ load i64}}
  %x = load atomic i64, ptr %p seq_cst, align 8
  ; CHECK: {{ store i64}}
  store atomic i64 %x, ptr %q seq_cst, align 8
  ; CHECK: {{ load i64}}
  ; CHECK: {{ store i64}}
  atomicrmw add ptr %p, i64 1 seq_cst
  ret void
}

; CHECK-LABEL: @shared(
define void @shared() {
  ; CHECK: {{ load volatile i32}}
  %i8 = load atomic i8, ptr addrspace(3) @byte monotonic, align 1
  ; CHECK: {{ load i32}}
  ; CHECK: cmpxchg {{.+}}, i32
  store atomic i8 %i8, ptr addrspace(3) @byte unordered, align 1
  ; CHECK: {{ load i32}}
  ; CHECK: cmpxchg {{.+}}, i32
  atomicrmw add ptr addrspace(3) @byte, i8 1 monotonic
  ; CHECK: {{ load i32}}
  ; CHECK: cmpxchg {{.+}}, i32
  cmpxchg ptr addrspace(3) @byte, i8 1, i8 2 monotonic monotonic
  ; CHECK: {{ load volatile i32}}
  %i16 = load atomic i16, ptr addrspace(3) @short monotonic, align 2
  ; CHECK: {{ load i32}}
  ; CHECK: cmpxchg {{.+}}, i32
  store atomic i16 %i16, ptr addrspace(3) @short unordered, align 2
  ; CHECK: {{ load i32}}
  ; CHECK: cmpxchg {{.+}}, i32
  atomicrmw add ptr addrspace(3) @short, i16 1 monotonic
  ; CHECK: {{ load i32}}
  ; CHECK: cmpxchg {{.+}}, i32
  cmpxchg ptr addrspace(3) @short, i16 1, i16 2 monotonic monotonic
  ; CHECK: {{ load volatile i32}}
  %i32 = load atomic i32, ptr addrspace(3) @word monotonic, align 4
  ; CHECK: {{ store volatile i32}}
  store atomic i32 %i32, ptr addrspace(3) @word unordered, align 4
  ; CHECK: atomicrmw add
  atomicrmw add ptr addrspace(3) @word, i32 1 monotonic
  ; CHECK: cmpxchg
  cmpxchg ptr addrspace(3) @word, i32 1, i32 2 monotonic monotonic
  ; CHECK: atomicrmw or {{.+}}, i64 0
  %i64 = load atomic i64, ptr addrspace(3) @long monotonic, align 8
  ; CHECK: atomicrmw xchg {{.+}}, i64
  store atomic i64 %i64, ptr addrspace(3) @long unordered, align 8
  ; CHECK: atomicrmw add {{.+}}, i64
  atomicrmw add ptr addrspace(3) @long, i64 1 monotonic
  ; CHECK: cmpxchg {{.+}}, i64
  cmpxchg ptr addrspace(3) @long, i64 1, i64 2 monotonic monotonic
  ret void
}

; CHECK-LABEL: @buffer(
define void @buffer() {
  %h = call target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 1, 0) %h, i32 8)
  ; CHECK: call i32 @dx.op.atomicBinOp.i32(i32 78, %dx.types.Handle %{{.+}}, i32 2,
  %i8 = load atomic i8, ptr %p monotonic, align 1
  ; CHECK: call {{.+}}@dx.op.rawBufferLoad
  ; CHECK: call i32 @dx.op.atomicCompareExchange.i32
  store atomic i8 %i8, ptr %p unordered, align 1
  ; CHECK: call {{.+}}@dx.op.rawBufferLoad
  ; CHECK: call i32 @dx.op.atomicCompareExchange.i32
  atomicrmw add ptr %p, i8 1 monotonic
  ; CHECK: call {{.+}}@dx.op.rawBufferLoad
  ; CHECK: call i32 @dx.op.atomicCompareExchange.i32
  cmpxchg ptr %p, i8 1, i8 2 monotonic monotonic
  ; CHECK: call i32 @dx.op.atomicBinOp.i32(i32 78, %dx.types.Handle %{{.+}}, i32 2,
  %i16 = load atomic i16, ptr %p monotonic, align 2
  ; CHECK: call {{.+}}@dx.op.rawBufferLoad
  ; CHECK: call i32 @dx.op.atomicCompareExchange.i32
  store atomic i16 %i16, ptr %p unordered, align 2
  ; CHECK: call {{.+}}@dx.op.rawBufferLoad
  ; CHECK: call i32 @dx.op.atomicCompareExchange.i32
  atomicrmw add ptr %p, i16 1 monotonic
  ; CHECK: call {{.+}}@dx.op.rawBufferLoad
  ; CHECK: call i32 @dx.op.atomicCompareExchange.i32
  cmpxchg ptr %p, i16 1, i16 2 monotonic monotonic
  ; CHECK: call i32 @dx.op.atomicBinOp.i32(i32 78, %dx.types.Handle %{{.+}}, i32 2,
  %i32 = load atomic i32, ptr %p monotonic, align 4
  ; CHECK: call i32 @dx.op.atomicBinOp.i32(i32 78, %dx.types.Handle %{{.+}}, i32 8,
  store atomic i32 %i32, ptr %p unordered, align 4
  ; CHECK: call i32 @dx.op.atomicBinOp.i32(i32 78, %dx.types.Handle %{{.+}}, i32 0,
  atomicrmw add ptr %p, i32 1 monotonic
  ; CHECK: call i32 @dx.op.atomicCompareExchange.i32
  cmpxchg ptr %p, i32 1, i32 2 monotonic monotonic
  ; CHECK: call i64 @dx.op.atomicBinOp.i64(i32 78, %dx.types.Handle %{{.+}}, i32 2,
  %i64 = load atomic i64, ptr %p monotonic, align 8
  ; CHECK: call i64 @dx.op.atomicBinOp.i64(i32 78, %dx.types.Handle %{{.+}}, i32 8,
  store atomic i64 %i64, ptr %p unordered, align 8
  ; CHECK: call i64 @dx.op.atomicBinOp.i64(i32 78, %dx.types.Handle %{{.+}}, i32 0,
  atomicrmw add ptr %p, i64 1 monotonic
  ; CHECK: call i64 @dx.op.atomicCompareExchange.i64
  cmpxchg ptr %p, i64 1, i64 2 monotonic monotonic
  ret void
}

; CHECK-LABEL: @read_only(
define void @read_only(ptr %q) {
  %h = call target("dx.RawBuffer", i8, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 0, 0) %h, i32 8)
  ; CHECK: call {{.+}}@dx.op.rawBufferLoad
  %x = load atomic i32, ptr %p monotonic, align 4
  ; CHECK: {{ store i32}}
  store i32 %x, ptr %q
  ret void
}

;--- native.ll
target triple = "dxilv1.6-pc-shadermodel6.6-library"

@short = addrspace(3) global i16 undef
@updated = addrspace(3) global i16 undef

; CHECK-LABEL: @shared(
define void @shared() {
  ; CHECK: {{ load volatile i16}}
  %i16 = load atomic i16, ptr addrspace(3) @short monotonic, align 2
  ; CHECK: {{ store volatile i16}}
  store atomic i16 %i16, ptr addrspace(3) @short unordered, align 2
  ; CHECK: {{ load i32}}
  ; CHECK: cmpxchg {{.+}}, i32
  atomicrmw add ptr addrspace(3) @updated, i16 1 monotonic
  ret void
}

;--- orderings.ll
target triple = "dxilv1.6-pc-shadermodel6.6-library"

@word = addrspace(3) global i32 undef

; CHECK-LABEL: @shared(
define void @shared() {
  ; CHECK: atomicrmw add
  atomicrmw add ptr addrspace(3) @word, i32 1 monotonic
  ; CHECK: atomicrmw add
  ; CHECK: call void @dx.op.barrier(i32 80, i32 12)
  atomicrmw add ptr addrspace(3) @word, i32 1 acquire
  ; CHECK: call void @dx.op.barrier(i32 80, i32 12)
  ; CHECK: atomicrmw add
  atomicrmw add ptr addrspace(3) @word, i32 1 release
  ; CHECK: call void @dx.op.barrier(i32 80, i32 12)
  ; CHECK: atomicrmw add
  ; CHECK: call void @dx.op.barrier(i32 80, i32 12)
  atomicrmw add ptr addrspace(3) @word, i32 1 acq_rel
  ; CHECK: call void @dx.op.barrier(i32 80, i32 12)
  ; CHECK: atomicrmw add
  ; CHECK: call void @dx.op.barrier(i32 80, i32 12)
  atomicrmw add ptr addrspace(3) @word, i32 1 seq_cst
  ret void
}

; CHECK-LABEL: @device(
define void @device() {
  %h = call target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 1, 0) %h, i32 8)
  ; CHECK: call i32 @dx.op.atomicBinOp.i32(i32 78, %dx.types.Handle %{{.+}}, i32 0,
  atomicrmw add ptr %p, i32 1 monotonic
  ; CHECK: call i32 @dx.op.atomicBinOp.i32(i32 78, %dx.types.Handle %{{.+}}, i32 0,
  ; CHECK: call void @dx.op.barrier(i32 80, i32 10)
  atomicrmw add ptr %p, i32 1 acquire
  ; CHECK: call void @dx.op.barrier(i32 80, i32 10)
  ; CHECK: call i32 @dx.op.atomicBinOp.i32(i32 78, %dx.types.Handle %{{.+}}, i32 0,
  atomicrmw add ptr %p, i32 1 release
  ; CHECK: call void @dx.op.barrier(i32 80, i32 10)
  ; CHECK: call i32 @dx.op.atomicBinOp.i32(i32 78, %dx.types.Handle %{{.+}}, i32 0,
  ; CHECK: call void @dx.op.barrier(i32 80, i32 10)
  atomicrmw add ptr %p, i32 1 acq_rel
  ; CHECK: call void @dx.op.barrier(i32 80, i32 10)
  ; CHECK: call i32 @dx.op.atomicBinOp.i32(i32 78, %dx.types.Handle %{{.+}}, i32 0,
  ; CHECK: call void @dx.op.barrier(i32 80, i32 10)
  atomicrmw add ptr %p, i32 1 seq_cst
  ret void
}

; CHECK-LABEL: @scopes(
define void @scopes() {
  %h = call target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 1, 0) %h, i32 8)
  ; CHECK: call void @dx.op.barrier(i32 80, i32 12)
  ; CHECK: call i32 @dx.op.atomicBinOp.i32(i32 78, %dx.types.Handle %{{.+}}, i32 0,
  ; CHECK: call void @dx.op.barrier(i32 80, i32 12)
  atomicrmw add ptr %p, i32 1 syncscope("workgroup") acq_rel
  ; CHECK: call void @dx.op.barrier(i32 80, i32 10)
  ; CHECK: call i32 @dx.op.atomicBinOp.i32(i32 78, %dx.types.Handle %{{.+}}, i32 0,
  ; CHECK: call void @dx.op.barrier(i32 80, i32 10)
  atomicrmw add ptr %p, i32 1 syncscope("agent") acq_rel
  ; CHECK: call i32 @dx.op.atomicBinOp.i32(i32 78, %dx.types.Handle %{{.+}}, i32 0,
  atomicrmw add ptr %p, i32 1 syncscope("singlethread") acq_rel
  ret void
}

; CHECK-LABEL: @loop(
define void @loop() {
  %h = call target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 1, 0) %h, i32 8)
  ; CHECK: call void @dx.op.barrier(i32 80, i32 10)
  ; CHECK: call {{.+}}@dx.op.rawBufferLoad
  ; CHECK: call i32 @dx.op.atomicCompareExchange.i32
  ; CHECK: br i1
  ; CHECK: call void @dx.op.barrier(i32 80, i32 10)
  atomicrmw fadd ptr %p, float 1.0 acq_rel
  ret void
}

;--- pixel.ll
target triple = "dxilv1.2-pc-shadermodel6.2-pixel"

; CHECK-LABEL: @main(
define void @main() "hlsl.shader"="pixel" {
  %h = call target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 1, 0) %h, i32 8)
  ; CHECK: call void @dx.op.barrier(i32 80, i32 2)
  ; CHECK: call i32 @dx.op.atomicBinOp.i32(i32 78, %dx.types.Handle %{{.+}}, i32 0,
  ; CHECK: call void @dx.op.barrier(i32 80, i32 2)
  atomicrmw add ptr %p, i32 1 seq_cst
  ; CHECK: call void @dx.op.barrier(i32 80, i32 2)
  fence syncscope("workgroup") acquire
  fence syncscope("singlethread") acquire
  ret void
}

;--- volatile.ll
target triple = "dxilv1.6-pc-shadermodel6.6-library"

@own = internal global i32 0
@mixed = internal global i64 0
@shared = addrspace(3) global i64 undef

; CHECK-LABEL: @private(
define void @private() {
  ; CHECK: {{ load volatile i32}}
  load volatile i32, ptr @own
  ; CHECK: {{ store volatile i32}}
  store volatile i32 1, ptr @own
  ; CHECK: {{ load volatile i32}}
  ; CHECK: {{ load volatile i32}}
  load volatile i64, ptr @mixed
  ; CHECK: {{ load volatile i32}}
  ; CHECK: {{ store volatile i32}}
  store volatile i8 1, ptr @mixed
  ret void
}

; CHECK-LABEL: @groupshared(
define void @groupshared() {
  ; CHECK: {{ load volatile i32}}
  load volatile i8, ptr addrspace(3) @shared
  ; CHECK: {{ load volatile i32}}
  ; CHECK: {{ load volatile i32}}
  load volatile i64, ptr addrspace(3) @shared
  ; CHECK: {{ store volatile i32}}
  ; CHECK: {{ store volatile i32}}
  store volatile i64 1, ptr addrspace(3) @shared
  ; CHECK: {{ load i32}}
  ; CHECK: cmpxchg {{.+}}, i32
  store volatile i8 1, ptr addrspace(3) @shared
  ret void
}

; CHECK-LABEL: @raw(
define void @raw() {
  %h = call target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 1, 0) %h, i32 8)
  ; CHECK: call i32 @dx.op.atomicBinOp.i32(i32 78, %dx.types.Handle %{{.+}}, i32 2,
  load volatile i16, ptr %p
  ; CHECK: call i32 @dx.op.atomicBinOp.i32(i32 78, %dx.types.Handle %{{.+}}, i32 2,
  ; CHECK: call i32 @dx.op.atomicBinOp.i32(i32 78, %dx.types.Handle %{{.+}}, i32 2,
  load volatile <2 x float>, ptr %p
  ; CHECK: call i32 @dx.op.atomicBinOp.i32(i32 78, %dx.types.Handle %{{.+}}, i32 8,
  ; CHECK: call i32 @dx.op.atomicBinOp.i32(i32 78, %dx.types.Handle %{{.+}}, i32 8,
  store volatile double 1.0, ptr %p
  ; CHECK: call {{.+}}@dx.op.rawBufferLoad
  ; CHECK: call i32 @dx.op.atomicCompareExchange.i32
  store volatile i8 1, ptr %p
  ret void
}

; CHECK-LABEL: @typed(
define void @typed() {
  %h = call target("dx.TypedBuffer", <2 x float>, 1, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.TypedBuffer", <2 x float>, 1, 0, 0) %h, i32 0)
  ; CHECK: call void @dx.op.barrier(i32 80, i32 10)
  ; CHECK: call {{.+}}@dx.op.bufferLoad
  %first = load volatile <2 x float>, ptr %p
  ; CHECK: call void @dx.op.barrier(i32 80, i32 10)
  ; CHECK: call {{.+}}@dx.op.bufferLoad
  %second = load volatile <2 x float>, ptr %p
  %both = fsub <2 x float> %second, %first
  ; CHECK: call void @dx.op.bufferStore
  store volatile <2 x float> %both, ptr %p
  ret void
}
; CHECK: !"", i32 0, i32 0, i32 1, i32 11, i1 false
; CHECK: !"", i32 0, i32 1, i32 1, i32 10, i1 true

;--- coherent.ll
target triple = "dxilv1.6-pc-shadermodel6.6-library"

; CHECK: !"", i32 0, i32 0, i32 1, i32 12, i1 true
; CHECK: !"", i32 0, i32 1, i32 1, i32 12, i1 false
; GROUP: !"", i32 0, i32 0, i32 1, i32 12, i1 false
define void @only_plain_accesses_need_it() {
  %messages = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %flags = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %message = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %messages, i32 0)
  %flag = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %flags, i32 0)
  store i32 7, ptr %message
  fence release
  store atomic i32 1, ptr %flag monotonic, align 4
  ret void
}

;--- device-load.ll
target triple = "dxilv1.6-pc-shadermodel6.6-library"
define void @f(ptr addrspace(1) %p) {
  ; CHECK: device-load.ll:[[#@LINE+1]]:3: error: DXIL has no atomic operation in address space 1
  %x = load atomic i32, ptr addrspace(1) %p monotonic, align 4
  ret void
}

;--- device-store.ll
target triple = "dxilv1.6-pc-shadermodel6.6-library"
define void @f(ptr addrspace(1) %p) {
  ; CHECK: device-store.ll:[[#@LINE+1]]:3: error: DXIL has no atomic operation in address space 1
  store atomic i32 1, ptr addrspace(1) %p release, align 4
  ret void
}

;--- generic-update.ll
target triple = "dxilv1.6-pc-shadermodel6.6-library"
define void @f(ptr addrspace(4) %p) {
  ; CHECK: generic-update.ll:[[#@LINE+1]]:3: error: DXIL has no atomic operation in address space 4
  atomicrmw fadd ptr addrspace(4) %p, float 1.0 monotonic
  ret void
}

;--- read-only.ll
target triple = "dxilv1.6-pc-shadermodel6.6-library"
define void @f() {
  %h = call target("dx.RawBuffer", i8, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 0, 0) %h, i32 0)
  ; CHECK: read-only.ll:[[#@LINE+1]]:3: error: cannot write to a read-only resource
  store atomic i8 1, ptr %p monotonic, align 1
  ret void
}

;--- unaligned.ll
target triple = "dxilv1.6-pc-shadermodel6.6-library"
define void @f(i32 %i) {
  %h = call target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 1, 0) %h, i32 %i)
  ; CHECK: unaligned.ll:[[#@LINE+1]]:3: error: an atomic operation must be aligned to its size
  atomicrmw add ptr %p, i32 1 monotonic, align 2
  ret void
}

;--- torn.ll
target triple = "dxilv1.6-pc-shadermodel6.6-library"
@long = addrspace(3) global [2 x i64] undef
define void @f() {
  store i32 1, ptr addrspace(3) @long
  ; CHECK: torn.ll:[[#@LINE+1]]:3: error: an atomic operation must be aligned and have at most 64 bits, and no smaller
  store atomic i64 1, ptr addrspace(3) @long monotonic, align 8
  ret void
}

;--- too-wide.ll
target triple = "dxilv1.6-pc-shadermodel6.6-library"
@long = addrspace(3) global [2 x i64] undef
define void @f() {
  ; CHECK: too-wide.ll:[[#@LINE+1]]:3: error: an atomic operation must be aligned and have at most 64 bits
  store atomic i128 1, ptr addrspace(3) @long monotonic, align 16
  ret void
}

;--- counter.ll
target triple = "dxilv1.6-pc-shadermodel6.6-library"
define void @f() {
  %h = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %i = call i32 @llvm.dx.resource.updatecounter(target("dx.RawBuffer", i32, 1, 0) %h, i8 1)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %h, i32 %i)
  store i32 1, ptr %p
  ; CHECK: counter.ll:[[#@LINE+1]]:3: error: resource '' must be globally coherent for this, which DXIL allows of no buffer with a counter
  fence release
  ret void
}

;--- two-elements.ll
target triple = "dxilv1.6-pc-shadermodel6.6-library"
define void @f() {
  %h = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %h, i32 0)
  ; CHECK: two-elements.ll:[[#@LINE+1]]:3: error: DXIL has no atomic operation on a resource for 'i64'
  atomicrmw add ptr %p, i64 1 monotonic
  ret void
}
