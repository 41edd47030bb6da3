; The four lanes have 5, -3, 7 and 1.
; RUN: %execute %s t0=i32:5,-3,7,1 u0=i32:99*100 --profile=cs_6_6 | FileCheck %s
; CHECK: u0:
target triple = "dxil-pc-shadermodel6.0-compute"
%In = type target("dx.RawBuffer", i32, 0, 0)
%Words = type target("dx.RawBuffer", i32, 1, 0)

define internal void @write(i32 %row, i32 %x) {
  %id = call i32 @llvm.dx.thread.id(i32 0)
  %index = call i32 @llvm.dx.umad(i32 %row, i32 4, i32 %id)
  %out = call %Words @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(%Words %out, i32 %index)
  store i32 %x, ptr %p
  ret void
}

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {
  %id = call i32 @llvm.dx.thread.id(i32 0)
  %in = call %In @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(%In %in, i32 %id)
  %x = load i32, ptr %p
  %byte = trunc i32 %x to i8
  %positive = icmp sgt i32 %x, 0
  ; CHECK-SAME: {{^}} 10 10 10 10
  %sum = call i32 @llvm.dx.wave.reduce.sum(i32 %x)
  call void @write(i32 0, i32 %sum)
  ; CHECK-SAME: {{^}} -105 -105 -105 -105
  %product = call i32 @llvm.dx.wave.product.i32(i32 %x)
  call void @write(i32 1, i32 %product)
  ; CHECK-SAME: {{^}} -3 -3 -3 -3
  %min = call i32 @llvm.dx.wave.reduce.min(i32 %x)
  call void @write(i32 2, i32 %min)
  ; CHECK-SAME: {{^}} 1 1 1 1
  %umin = call i32 @llvm.dx.wave.reduce.umin(i32 %x)
  call void @write(i32 3, i32 %umin)
  ; CHECK-SAME: {{^}} 7 7 7 7
  %max = call i32 @llvm.dx.wave.reduce.max(i32 %x)
  call void @write(i32 4, i32 %max)
  ; CHECK-SAME: {{^}} -3 -3 -3 -3
  %umax = call i32 @llvm.dx.wave.reduce.umax(i32 %x)
  call void @write(i32 5, i32 %umax)
  ; CHECK-SAME: {{^}} 1 1 1 1
  %and = call i32 @llvm.dx.wave.reduce.and(i32 %x)
  call void @write(i32 6, i32 %and)
  ; CHECK-SAME: {{^}} -1 -1 -1 -1
  %or = call i32 @llvm.dx.wave.reduce.or(i32 %x)
  call void @write(i32 7, i32 %or)
  ; CHECK-SAME: {{^}} -2 -2 -2 -2
  %xor = call i32 @llvm.dx.wave.reduce.xor(i32 %x)
  call void @write(i32 8, i32 %xor)
  ; CHECK-SAME: {{^}} 0 5 2 9
  %prefix.sum = call i32 @llvm.dx.wave.prefix.sum(i32 %x)
  call void @write(i32 9, i32 %prefix.sum)
  ; CHECK-SAME: {{^}} 1 5 -15 -105
  %prefix.product = call i32 @llvm.dx.wave.prefix.product(i32 %x)
  call void @write(i32 10, i32 %prefix.product)
  ; CHECK-SAME: {{^}} 3 3 3 3
  %count = call i32 @llvm.dx.wave.active.countbits(i1 %positive)
  call void @write(i32 11, i32 %count)
  ; CHECK-SAME: {{^}} 0 1 1 2
  %prefix.count = call i32 @llvm.dx.wave.prefix.bit.count(i1 %positive)
  call void @write(i32 12, i32 %prefix.count)
  ; CHECK-SAME: {{^}} 7 7 7 7
  %third = call i32 @llvm.dx.wave.readlane(i32 %x, i32 2)
  call void @write(i32 13, i32 %third)
  ; CHECK-SAME: {{^}} -3 5 1 7
  %beside = call i32 @llvm.dx.quad.read.across.x(i32 %x)
  call void @write(i32 14, i32 %beside)
  ; CHECK-SAME: {{^}} 7 1 5 -3
  %above = call i32 @llvm.dx.quad.read.across.y(i32 %x)
  call void @write(i32 15, i32 %above)
  ; CHECK-SAME: {{^}} 1 7 -3 5
  %opposite = call i32 @llvm.dx.quad.read.across.diagonal(i32 %x)
  call void @write(i32 16, i32 %opposite)
  ; CHECK-SAME: {{^}} 0 1 2 3
  %lane = call i32 @llvm.dx.wave.getlaneindex()
  call void @write(i32 17, i32 %lane)
  ; CHECK-SAME: {{^}} 4 4 4 4
  %lanes = call i32 @llvm.dx.wave.get.lane.count()
  call void @write(i32 18, i32 %lanes)
  ; CHECK-SAME: {{^}} -1 -1 -1 -1
  %any = call i1 @llvm.dx.wave.any(i1 %positive)
  %any.word = sext i1 %any to i32
  call void @write(i32 19, i32 %any.word)
  ; CHECK-SAME: {{^}} 0 0 0 0
  %all = call i1 @llvm.dx.wave.all(i1 %positive)
  %all.word = sext i1 %all to i32
  call void @write(i32 20, i32 %all.word)
  ; CHECK-SAME: {{^}} 0 0 0 0
  %equal = call i1 @llvm.dx.wave.all.equal(i32 %x)
  %equal.word = sext i1 %equal to i32
  call void @write(i32 21, i32 %equal.word)
  ; CHECK-SAME: {{^}} -1 0 0 0
  %first = call i1 @llvm.dx.wave.is.first.lane()
  %first.word = sext i1 %first to i32
  call void @write(i32 22, i32 %first.word)
  ; CHECK-SAME: {{^}} -3 -3 -3 -3
  %byte.min = call i8 @llvm.dx.wave.reduce.min(i8 %byte)
  %byte.min.word = sext i8 %byte.min to i32
  call void @write(i32 23, i32 %byte.min.word)
  ; CHECK-SAME: {{^}} -105 -105 -105 -105
  %byte.product = call i8 @llvm.dx.wave.product.i8(i8 %byte)
  %byte.product.word = sext i8 %byte.product to i32
  call void @write(i32 24, i32 %byte.product.word)
  ret void
}

declare i32 @llvm.dx.quad.read.across.x(i32)
declare i32 @llvm.dx.quad.read.across.y(i32)
declare i32 @llvm.dx.quad.read.across.diagonal(i32)
declare i32 @llvm.dx.wave.product.i32(i32)
declare i32 @llvm.dx.wave.prefix.sum(i32)
declare i32 @llvm.dx.wave.prefix.product(i32)
declare i32 @llvm.dx.wave.reduce.and(i32)
declare i32 @llvm.dx.wave.reduce.or(i32)
declare i32 @llvm.dx.wave.reduce.xor(i32)
declare i8 @llvm.dx.wave.product.i8(i8)
declare i1 @llvm.dx.wave.all.equal(i32)
declare i32 @llvm.dx.wave.prefix.bit.count(i1)
