// SFI0 has the shader flags in an order of its own, and PSV0 the wave size.

// RUN: dxil-opt %s -o %t.dxil
// RUN: obj2yaml %t.dxil | grep -v false | FileCheck %s
// RUN: dxil-opt %s --emit=llvm | FileCheck %s --check-prefix=LLVM

// CHECK:      Flags:
// CHECK-NEXT:   Doubles: true
// CHECK-NEXT:   WaveOps: true
// CHECK-NEXT:   NativeLowPrecision: true
// CHECK-NEXT: - Name: ISG1
// CHECK:      MinimumWaveLaneCount: 32
// CHECK-NEXT: MaximumWaveLaneCount: 32
// LLVM: i32 11, ![[SIZE:[0-9]+]]}
// LLVM: ![[SIZE]] = !{i32 32}

// CHECK:      - Name: RTS0
// CHECK:        RegisterSpace: 1
// CHECK-NEXT:   ShaderRegister: 3

module attributes {dxil.target = #dxil.target<cs_6_6, native_16bit>} {
  dxil.resource @out uav raw_buffer space 1 register 3 count 1
  // UAV(u3, space = 1)
  dxil.entry @main compute threads [64, 1, 1] wave_size [32] root_signature [
    2, 0, 0, 0,  1, 0, 0, 0,  24, 0, 0, 0,  0, 0, 0, 0,  48, 0, 0, 0,  0, 0, 0, 0,
    4, 0, 0, 0,  0, 0, 0, 0,  36, 0, 0, 0,
    3, 0, 0, 0,  1, 0, 0, 0,  0, 0, 0, 0]
  dxil.func @main() {
    %half = dxil.constant 1.0 : f16
    %0 = dxil.fpext %half : f16 to f64
    %1 = dxil.wave_read_lane_first %0 : f64
    dxil.return
  }
}

// A library keeps an entry's root signature in its metadata.
// DEFINE: %{library} = sed -e s/cs_6_6/lib_6_8/ -e /dxil.resource/d %s
// RUN: %{library} | dxil-opt - -o %t.library.dxil
// RUN: %{library} | dxil-opt - --emit=llvm | FileCheck %s --check-prefix=LIBRARY
// LIBRARY: i32 23, ![[RANGE:[0-9]+]], i32 12, ![[SIGNATURE:[0-9]+]]}
// LIBRARY: ![[RANGE]] = !{i32 32, i32 0, i32 0}
// LIBRARY: ![[SIGNATURE]] = !{[48 x i8] c"\02\00\00\00
