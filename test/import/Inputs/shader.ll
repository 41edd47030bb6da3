; Doubles each number in a buffer.
target triple = "dxilv1.2-pc-shadermodel6.2-compute"

@name = private constant [5 x i8] c"Data\00"

define internal i32 @twice(i32 %x) {
  %sum = add i32 %x, %x
  ret i32 %sum
}

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="64,1,1" {
  %data = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %thread = call i32 @llvm.dx.thread.id(i32 0)
  %element = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %data, i32 %thread)
  %old = load i32, ptr %element, align 4
  %new = call i32 @twice(i32 %old)
  store i32 %new, ptr %element, align 4
  ret void
}
