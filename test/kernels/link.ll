; RUN: split-file %s %t
; RUN: llvm-as %t/library.ll -o %t/library.bc
; DEFINE: %{host} = --group-size=1 u0=f64:0*6 u1=f64:2.5
; RUN: %run %t/kernel.ll --link=%t/library.bc --link=%t/base.ll %{host} | FileCheck %s --match-full-lines
; CHECK: u0: 2.5 101 102 103 20 9

; RUN: %python -c "import sys; sys.stdout.buffer.write(sys.stdin.read().encode('utf-16'))" < %t/base.ll > %t/wide.ll
; RUN: %run %t/kernel.ll --link=%t/library.bc --link=%t/wide.ll %{host} | FileCheck %s --match-full-lines

; RUN: not %kernel %t/kernel.ll --group-size=1 --link=%t/library.bc 2>&1 | FileCheck %s --check-prefix=PART
; PART: library.bc:0:0: error: call of the undefined function 'hundred'
; RUN: not %kernel %t/kernel.ll --group-size=1 --link=%t/absent.bc 2>&1 | FileCheck %s --check-prefix=ABSENT
; ABSENT: absent.bc:0:0: error: cannot link this library: {{[Nn]}}o such file
; RUN: head -c 1200 %t/library.bc > %t/cut.bc
; RUN: not %kernel %t/kernel.ll --group-size=1 --link=%t/cut.bc 2>&1 | FileCheck %s --check-prefix=BAD
; RUN: not %kernel %t/kernel.ll --group-size=1 --link=%S/Inputs/cuda.h 2>&1 | FileCheck %s --check-prefix=TEXT
; BAD:  error: cannot link this library
; TEXT: cuda.h:0:0: error: cannot link this library: line 1:

; Any shader may link. What it takes is not exported.
; RUN: dxil-opt --legalize --profile=lib_6_3 %t/export.ll --link=%t/library.bc --link=%t/base.ll --emit=llvm \
; RUN:   | FileCheck %s --check-prefix=EXPORT --implicit-check-not=define
; EXPORT: define double @wave(
; RUN: not dxil-opt --legalize --profile=lib_6_3 %t/export.ll 2>&1 | FileCheck %s --check-prefix=HINT
; HINT: error: {{.+}}llvm.intr.sin{{.+}}; --link can take it from a math library

;--- kernel.ll
target triple = "spir64"
declare spir_func double @_Z4peekPU3AS2Kd(ptr addrspace(2))
declare double @__nv_sin(double)
declare double @scaled(double)
declare target("spirv.Event") @pass(target("spirv.Event"))

; The library has a function of this name too.
define double @helper() {
  ret double 9.0
}

define spir_kernel void @k(ptr addrspace(1) %out, ptr addrspace(2) %in) {
  %peeked = call spir_func double @_Z4peekPU3AS2Kd(ptr addrspace(2) %in)
  %lanes = call <2 x double> @llvm.sin.v2f64(<2 x double> <double 1.0, double 2.0>)
  %device = call double @__nv_sin(double 3.0)
  %scaled = call double @scaled(double 2.0)
  call target("spirv.Event") @pass(target("spirv.Event") zeroinitializer)
  %own = call double @helper()
  store double %peeked, ptr addrspace(1) %out
  %p1 = getelementptr double, ptr addrspace(1) %out, i32 1
  store <2 x double> %lanes, ptr addrspace(1) %p1, align 8
  %p3 = getelementptr double, ptr addrspace(1) %out, i32 3
  store double %device, ptr addrspace(1) %p3
  %p4 = getelementptr double, ptr addrspace(1) %out, i32 4
  store double %scaled, ptr addrspace(1) %p4
  %p5 = getelementptr double, ptr addrspace(1) %out, i32 5
  store double %own, ptr addrspace(1) %p5
  ret void
}

;--- library.ll
target triple = "nvptx64"
@factor = hidden addrspace(4) constant double 10.0
declare double @hundred()

define double @_Z4peekPU3AS4Kd(ptr addrspace(4) %p) {
  %x = load double, ptr addrspace(4) %p
  ret double %x
}

define ptr @pass(ptr %event) {
  ret ptr %event
}

define linkonce_odr double @_Z3sind(double %x) {
  %base = call double @hundred()
  %r = fadd double %x, %base
  ret double %r
}

define double @helper() {
  %x = load double, ptr addrspace(4) @factor
  ret double %x
}

define double @scaled(double %x) {
  %by = call double @helper()
  %r = fmul double %x, %by
  ret double %r
}

;--- base.ll
define double @hundred() {
  ret double 100.0
}

;--- export.ll
define double @wave(double %x) {
  %r = call double @llvm.sin.f64(double %x)
  ret double %r
}
