module attributes {dxil.target = #dxil.target<ps_6_0, validator_1_8>} {
  dxil.resource @Image srv texture_2d space 0 register 0 count 1 of float32 {components = 4 : i32}
  dxil.resource @Linear sampler state space 0 register 0 count 1
  dxil.entry @main pixel {earlyDepthStencil, inputs = [#dxil.element<name = "TEXCOORD", indices = [0], type = float32, columns = 2, row = 0, column = 0, interpolation = centroid>], outputs = [#dxil.element<name = "SV_Target", indices = [0], type = float32, columns = 1, row = 0, column = 0, system = target>]}
  dxil.func @main() {
    %0 = dxil.constant 0 : i32
    %1 = dxil.constant 1.000000e+00 : f32
    %2 = dxil.undef : i32
    %3 = dxil.undef : f32
    %4 = dxil.create_handle @Image[%0]
    %5 = dxil.create_handle @Linear[%0]
    %6 = dxil.load_input %0, %2 element(0) column(0) : f32
    %7 = dxil.eval_centroid %0 element(0) column(1) : f32
    %x, %y, %z, %w, %status = dxil.sample %4, %5, %6, %7, %3, %3, %0, %0, %2, %3 : f32
    %8 = dxil.extractvalue %x : f32
    %9 = dxil.fcmp fast olt %8, %1 : f32
    dxil.discard %9
    dxil.store_output %0, %x element(0) column(0) : f32
    dxil.return
  }
  dxil.part "PRIV" [1, 2, 3, 4]
}

