// Every instruction has a syntax, an export and an encoding. With Microsoft's
// tools at hand, its disassembly must also read as the export does.

// RUN: dxil-opt %s | dxil-opt - | FileCheck %s --check-prefix=MLIR
// RUN: dxil-opt %s --emit=llvm | opt -passes=verify -S | FileCheck %s
// RUN: dxil-opt %s -o %t.dxil
// RUN: %if dxv %{ dxc -dumpbin %t.dxil | FileCheck %s %}

!row = !dxil.ptr<!dxil.array<3 x i64>>
!shared = !dxil.ptr<i64, 3>

module attributes {dxil.target = #dxil.target<lib_6_6, native_16bit>} {
  // CHECK: @numbers = internal constant [3 x i64] [i64 1, i64 -2, i64 -9223372036854775808], align 8
  dxil.global constant @numbers align 8 : !row = dense<[1, -2, -9223372036854775808]> : tensor<3xi64>
  // CHECK: @halves = internal global [2 x half] [half 0xH3C00, half 0xH8000]
  dxil.global @halves : !dxil.ptr<!dxil.array<2 x f16>> = dense<[1.0, -0.0]> : tensor<2xf16>
  // CHECK: @truths = internal global [2 x i1] [i1 true, i1 false]
  dxil.global @truths : !dxil.ptr<!dxil.array<2 x i1>> = dense<[true, false]> : tensor<2xi1>
  // CHECK: @pairs = internal global [2 x <2 x float>] [<2 x float> zeroinitializer, <2 x float> <float 1.000000e+00, float 2.000000e+00>]
  dxil.global @pairs : !dxil.ptr<!dxil.array<2 x vector<2xf32>>> = dense<[[0.0, 0.0], [1.0, 2.0]]> : tensor<2x2xf32>
  // CHECK: @shared = internal addrspace(3) global i64 undef
  dxil.global @shared : !shared

  // CHECK-LABEL: define i1 @integers(
  // CHECK-NEXT: add nuw nsw i32 %{{.+}}, -7
  // CHECK-NEXT: sub nsw i32
  // CHECK-NEXT: mul nuw i32
  // CHECK-NEXT: shl i32 -7, -7
  // CHECK-NEXT: udiv exact i32
  // CHECK-NEXT: sdiv i32
  // CHECK-NEXT: lshr i32
  // CHECK-NEXT: ashr exact i32
  // CHECK-NEXT: urem i32
  // CHECK-NEXT: srem i32
  // CHECK-NEXT: and i32
  // CHECK-NEXT: or i32
  // CHECK-NEXT: xor i32
  // CHECK-NEXT: icmp sge i32
  // MLIR: dxil.add nuw nsw %{{.+}}, %{{.+}} : i32
  dxil.func @integers(%x: i32) -> i1 {
    %c = dxil.constant -7 : i32
    %0 = dxil.add nuw nsw %x, %c : i32
    %1 = dxil.sub nsw %0, %x : i32
    %2 = dxil.mul nuw %1, %x : i32
    %3 = dxil.shl %c, %c : i32
    %4 = dxil.udiv exact %2, %3 : i32
    %5 = dxil.sdiv %4, %x : i32
    %6 = dxil.lshr %5, %x : i32
    %7 = dxil.ashr exact %6, %x : i32
    %8 = dxil.urem %7, %x : i32
    %9 = dxil.srem %8, %x : i32
    %10 = dxil.and %9, %x : i32
    %11 = dxil.or %10, %x : i32
    %12 = dxil.xor %11, %x : i32
    %13 = dxil.icmp sge %12, %x : i32
    dxil.return %13 : i1
  }

  // CHECK-LABEL: define double @floats(
  // CHECK-NEXT: fadd fast double %{{.+}}, 5.000000e-01
  // CHECK-NEXT: fsub double
  // CHECK-NEXT: fmul double
  // CHECK-NEXT: fdiv double
  // CHECK-NEXT: %[[REST:.+]] = frem double
  // CHECK-NEXT: %[[IF:.+]] = fcmp fast uno double
  // CHECK-NEXT: select i1 %[[IF]], double %[[REST]], double 5.000000e-01
  dxil.func @floats(%x: f64) -> f64 {
    %c = dxil.constant 0.5 : f64
    %0 = dxil.fadd fast %x, %c : f64
    %1 = dxil.fsub %0, %x : f64
    %2 = dxil.fmul %1, %x : f64
    %3 = dxil.fdiv %2, %x : f64
    %4 = dxil.frem %3, %x : f64
    %5 = dxil.fcmp fast uno %4, %x : f64
    %6 = dxil.select %5, %4, %c : i1, f64
    dxil.return %6 : f64
  }

  // CHECK-LABEL: define zeroext i16 @casts(i64 signext
  // CHECK-NEXT: trunc i64 %{{.+}} to i16
  // CHECK-NEXT: zext i16 %{{.+}} to i32
  // CHECK-NEXT: sext i32 %{{.+}} to i64
  // CHECK-NEXT: uitofp i64 %{{.+}} to float
  // CHECK-NEXT: fptosi float %{{.+}} to i32
  // CHECK-NEXT: sitofp i32 %{{.+}} to float
  // CHECK-NEXT: fpext float %{{.+}} to double
  // CHECK-NEXT: fptrunc double %{{.+}} to half
  // CHECK-NEXT: fptoui half %{{.+}} to i32
  // CHECK-NEXT: bitcast half %{{.+}} to i16
  dxil.func @casts(%x: i64 {llvm.signext}) -> (i16 {llvm.zeroext}) {
    %0 = dxil.trunc %x : i64 to i16
    %1 = dxil.zext %0 : i16 to i32
    %2 = dxil.sext %1 : i32 to i64
    %3 = dxil.uitofp %2 : i64 to f32
    %4 = dxil.fptosi %3 : f32 to i32
    %5 = dxil.sitofp %4 : i32 to f32
    %6 = dxil.fpext %5 : f32 to f64
    %7 = dxil.fptrunc %6 : f64 to f16
    %8 = dxil.fptoui %7 : f16 to i32
    %9 = dxil.bitcast %7 : f16 to i16
    dxil.return %9 : i16
  }

  // CHECK-LABEL: define <3 x float> @vectors(
  // CHECK-NEXT: %[[V:.+]] = load <2 x float>
  // CHECK-NEXT: %[[LANE:.+]] = extractelement <2 x float> %[[V]], i32 1
  // CHECK-NEXT: insertelement <2 x float> undef, float %[[LANE]], i32 1
  // CHECK-NEXT: shufflevector <2 x float> %[[V]], {{.+}} <i32 0, i32 3, i32 1>
  dxil.func @vectors(%p: !dxil.ptr<vector<2xf32>> {llvm.noalias, llvm.align = 8}) -> vector<3xf32> {
    %one = dxil.constant 1 : i32
    %none = dxil.undef : vector<2xf32>
    %0 = dxil.load %p : !dxil.ptr<vector<2xf32>>
    %1 = dxil.extractelement %0[%one] : vector<2xf32>
    %2 = dxil.insertelement %1, %none[%one] : vector<2xf32>
    %3 = dxil.shufflevector %0, %2 [0, 3, 1] : vector<2xf32> to vector<3xf32>
    dxil.return %3 : vector<3xf32>
  }

  // CHECK-LABEL: define i1 @memory(
  // CHECK-NEXT: %[[SLOT:.+]] = alloca double, align 16
  // CHECK-NEXT: %[[ELEMENT:.+]] = getelementptr inbounds [3 x i64], {{.+}} @numbers, i32 0, i32 1
  // CHECK-NEXT: %[[X:.+]] = load volatile i64, {{.+}} %[[ELEMENT]], align 8
  // CHECK-NEXT: %[[BITS:.+]] = bitcast {{.+}} %[[SLOT]] to
  // CHECK-NEXT: store i64 %[[X]], {{.+}} %[[BITS]], align 4
  // CHECK-NEXT: addrspacecast {{.+}} @shared to {{.+}} addrspace(4)
  // CHECK-NEXT: %[[OLD:.+]] = atomicrmw umin {{.+}} @shared, i64 %[[X]] seq_cst
  // CHECK-NEXT: %[[SWAP:.+]] = cmpxchg {{.+}} @shared, i64 %[[OLD]], i64 %[[X]] seq_cst seq_cst
  // CHECK-NEXT: extractvalue { i64, i1 } %[[SWAP]], 1
  dxil.func @memory() -> i1 {
    %zero = dxil.constant 0 : i32
    %one = dxil.constant 1 : i32
    %numbers = dxil.addressof @numbers : !row
    %shared = dxil.addressof @shared : !shared
    %slot = dxil.alloca align 16 : !dxil.ptr<f64>
    %element = dxil.getelementptr inbounds %numbers[%zero, %one] : !row to !dxil.ptr<i64>
    %x = dxil.load volatile %element align 8 : !dxil.ptr<i64>
    %bits = dxil.bitcast %slot : !dxil.ptr<f64> to !dxil.ptr<i64>
    dxil.store %x, %bits align 4 : !dxil.ptr<i64>
    %generic = dxil.addrspacecast %shared : !shared to !dxil.ptr<i64, 4>
    %old = dxil.atomicrmw umin %shared, %x : !shared
    %seen, %replaced = dxil.cmpxchg %shared, %old, %x : !shared
    dxil.return %replaced : i1
  }

  // CHECK-LABEL: declare void @elsewhere(
  dxil.func private @elsewhere(!dxil.ptr<!dxil.array<2 x f16>>, !dxil.ptr<!dxil.array<2 x i1>>,
                               !dxil.ptr<!dxil.array<2 x vector<2xf32>>>)

  // The blocks are listed against their order of execution.
  // CHECK-LABEL: define internal i32 @control_flow(
  // CHECK: switch i32 %{{.+}}, label
  // CHECK-NEXT: i32 -1, label
  // CHECK-NEXT: i32 2, label
  // CHECK-DAG: phi i32 {{.*}}[ 1, %
  // CHECK-DAG: phi {{ptr|i32\*}} {{.*}}[ %
  // CHECK-DAG: call void @elsewhere({{.+}} @halves, {{.+}} @truths, {{.+}} @pairs)
  // MLIR: -1: ^bb{{.}},
  dxil.func private @control_flow(%x: i32, %p: !dxil.ptr<i32>) -> i32
      attributes {keywords = ["noinline", "fp32-denorm-mode=ftz"]} {
    %one = dxil.constant 1 : i32
    dxil.switch %x : i32, ^loop(%one, %p : i32, !dxil.ptr<i32>) [
      -1: ^call,
      2: ^call
    ]
  ^done:
    dxil.return %next : i32
  ^loop(%i: i32, %q: !dxil.ptr<i32>):
    %r = dxil.getelementptr %q[%i] : !dxil.ptr<i32> to !dxil.ptr<i32>
    %next = dxil.load %r : !dxil.ptr<i32>
    %more = dxil.icmp ult %next, %x : i32
    dxil.cond_br %more, ^loop(%next, %r : i32, !dxil.ptr<i32>), ^done
  ^call:
    %a = dxil.addressof @halves : !dxil.ptr<!dxil.array<2 x f16>>
    %b = dxil.addressof @truths : !dxil.ptr<!dxil.array<2 x i1>>
    %c = dxil.addressof @pairs : !dxil.ptr<!dxil.array<2 x vector<2xf32>>>
    dxil.call @elsewhere(%a, %b, %c) : (!dxil.ptr<!dxil.array<2 x f16>>, !dxil.ptr<!dxil.array<2 x i1>>,
                                        !dxil.ptr<!dxil.array<2 x vector<2xf32>>>) -> ()
    dxil.br ^loop(%x, %p : i32, !dxil.ptr<i32>)
  }

  // CHECK: attributes #{{.}} = { noinline "fp32-denorm-mode"="ftz" }
}
