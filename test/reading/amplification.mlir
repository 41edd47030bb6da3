// An amplification shader passes on a struct in groupshared memory.
// RUN: %round-trip %s
// RUN: FileCheck %s < %t/read.mlir
// RUN: FileCheck %s --check-prefix=LLVM < %t/read.ll

// CHECK: dxil.entry @main amplification threads [1, 1, 1] {payloadSize = 8 : i32}
// CHECK: dxil.dispatch_mesh {{.*}} : !dxil.ptr<!Payload, 3>
// LLVM: @payload = internal addrspace(3) global %Payload undef
!payload = !dxil.ptr<!dxil.struct<"Payload", i32, f32>, 3>
module attributes {dxil.target = #dxil.target<as_6_5, validator_1_8>} {
  dxil.global @payload align 4 : !payload
  dxil.entry @main amplification threads [1, 1, 1] {payloadSize = 8 : i32}
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %one = dxil.constant 1.0 : f32
    %c1 = dxil.constant 1 : i32
    %payload = dxil.addressof @payload : !payload
    %place = dxil.getelementptr inbounds %payload[%zero, %c1] : !payload to !dxil.ptr<f32, 3>
    dxil.store %one, %place align 4 : !dxil.ptr<f32, 3>
    dxil.dispatch_mesh %c1, %c1, %c1, %payload : !payload
    dxil.return
  }
}
