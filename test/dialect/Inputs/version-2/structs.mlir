!Pair = !dxil.struct<"Pair", i32, !dxil.array<2 x f32>>
module attributes {dxil.target = #dxil.target<lib_6_3, validator_1_8>} {
  dxil.global @first align 4 : !dxil.ptr<!Pair> = [7 : i32, dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>]
  dxil.global exported @ours align 4 : !dxil.ptr<!Pair, 3>
  dxil.global imported @theirs align 4 : !dxil.ptr<!Pair, 3>
  dxil.constructor @prepare
  dxil.func private @fill(%arg0: !dxil.ptr<!Pair> {llvm.sret = !Pair}) attributes {keywords = ["fastcc", "noinline"]} {
    %0 = dxil.aggregate([3 : i32, unit]) : !Pair
    dxil.store %0, %arg0 align 4 : !dxil.ptr<!Pair>
    dxil.return
  }
  dxil.func private @prepare() {
    %0 = dxil.addressof @first : !dxil.ptr<!Pair>
    dxil.call @fill(%0) {dxil.call_attrs = [{}, {llvm.nonnull, llvm.sret = !Pair}]} : (!dxil.ptr<!Pair>) -> ()
    dxil.return
  }
  dxil.func @choose(%arg0: i1, %arg1: !dxil.ptr<!Pair>) {
    %0 = dxil.addressof @ours : !dxil.ptr<!Pair, 3>
    %1 = dxil.addressof @theirs : !dxil.ptr<!Pair, 3>
    %2 = dxil.load %0 align 4 : !dxil.ptr<!Pair, 3>
    dxil.cond_br %arg0, ^bb1, ^bb2(%2 : !Pair)
  ^bb1:  // pred: ^bb0
    %3 = dxil.load %1 align 4 : !dxil.ptr<!Pair, 3>
    dxil.br ^bb2(%3 : !Pair)
  ^bb2(%4: !Pair):  // 2 preds: ^bb0, ^bb1
    dxil.store %4, %arg1 align 4 : !dxil.ptr<!Pair>
    dxil.return
  }
}

