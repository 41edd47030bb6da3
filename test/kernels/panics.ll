; A panic ends its thread, whether core's code is there or not.
; RUN: %run %s --kernel=guarded --group-size=4 b0=u64:3 u0=i32:0*4 | FileCheck %s --match-full-lines
; CHECK: u0: 2 1 2 0
; RUN: %kernel %s --kernel=guarded --group-size=4 --emit=llvm | FileCheck %s --check-prefix=ONE
; ONE-COUNT-1: ret void
; ONE-NOT:     ret void
target triple = "x86_64-unknown-linux-gnu"

@hook = internal global ptr @format
declare i64 @_Z13get_global_idj(i32)
declare void @format(ptr)
declare void @_ZN4core9panicking18panic_bounds_check17h0123456789abcdefE(i64, i64) noreturn

define internal void @_ZN4core9panicking9panic_fmt17h0123456789abcdefE(ptr %arguments) noreturn {
  %f = load ptr, ptr @hook
  call void %f(ptr %arguments)
  call void @_ZN4core9panicking9panic_fmt17h0123456789abcdefE(ptr %arguments)
  unreachable
}

define void @guarded(ptr %out, i64 %length) {
  %arguments = alloca [4 x ptr]
  %i = call i64 @_Z13get_global_idj(i32 0)
  %inside = icmp ult i64 %i, %length
  br i1 %inside, label %store, label %outside
outside:
  call void @_ZN4core9panicking18panic_bounds_check17h0123456789abcdefE(i64 %i, i64 %length)
  unreachable
store:
  %p = getelementptr i32, ptr %out, i64 %i
  store i32 1, ptr %p
  %odd = trunc i64 %i to i1
  br i1 %odd, label %panic, label %done
panic:
  %slot = getelementptr ptr, ptr %arguments, i64 %i
  store ptr @format, ptr %slot
  call void @_ZN4core9panicking9panic_fmt17h0123456789abcdefE(ptr %arguments)
  unreachable
done:
  store i32 2, ptr %p
  ret void
}
