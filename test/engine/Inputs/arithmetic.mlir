llvm.func @f(%x: i32, %y: i32) -> i32 {
  %two = llvm.mlir.constant(2 : i32) : i32
  %double = llvm.mul %x, %two : i32
  %mixed = llvm.xor %double, %y : i32
  llvm.return %mixed : i32
}
