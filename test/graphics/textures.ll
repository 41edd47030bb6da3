; The kinds of texture that a pixel shader meets, as LLVM's main branch writes them.

; DEFINE: %{compile} = dxil-opt --legalize --profile=ps_6_0 %s --inputs=A,B --outputs=SV_Target -o %t.dxil
; RUN: %{compile} --entry=kinds && dxil-opt %t.dxil | FileCheck %s
; RUN: %{compile} --entry=chosen && dxil-opt %t.dxil | FileCheck %s --check-prefix=CHOSEN --implicit-check-not=^bb

%Line = type target("dx.Texture", float, 0, 0, 0, 1)
%Volume = type target("dx.Texture", float, 0, 0, 0, 4)
%Cube = type target("dx.Texture", float, 0, 0, 0, 5)
%Slices = type target("dx.Texture", float, 0, 0, 0, 7)
%Cubes = type target("dx.Texture", float, 0, 0, 0, 9)
%Samples = type target("dx.MSTexture", float, 0, 4, 0, 3)
%SampleSlices = type target("dx.MSTexture", float, 0, 0, 0, 8)
%Ordered = type target("dx.Texture", float, 1, 1, 0, 7)
%Sampler = type target("dx.Sampler", 0)

; CHECK-DAG: srv texture_1d space 0 register 0
; CHECK-DAG: srv texture_3d space 0 register 1
; CHECK-DAG: srv texture_cube space 0 register 2
; CHECK-DAG: srv texture_2d_array space 0 register 3
; CHECK-DAG: srv texture_cube_array space 0 register 4
; CHECK-DAG: srv texture_2d_ms space 0 register 5 {{.+}}samples = 4
; CHECK-DAG: srv texture_2d_ms_array space 0 register 6
; CHECK-DAG: uav texture_2d_array space 0 register 0 {{.+}}rasterizerOrdered
; CHECK-DAG: %[[X:.+]] = dxil.load_input {{.+}} element(0) column(0)
; CHECK-DAG: %[[Y:.+]] = dxil.load_input {{.+}} element(0) column(1)
; CHECK-DAG: %[[Z:.+]] = dxil.load_input {{.+}} element(0) column(2)
; CHECK-DAG: %[[W:.+]] = dxil.load_input {{.+}} element(0) column(3)
; CHECK-DAG: %[[I:.+]] = dxil.load_input {{.+}} element(1) column(0)
; CHECK-DAG: %[[J:.+]] = dxil.load_input {{.+}} element(1) column(1)
; CHECK-DAG: %[[K:.+]] = dxil.load_input {{.+}} element(1) column(2)
; CHECK-DAG: %[[NO:.+]] = dxil.undef : f32
; CHECK-DAG: %[[NONE:.+]] = dxil.undef : i32
; CHECK-DAG: %[[ZERO:.+]] = dxil.constant 0 : i32
; CHECK: dxil.sample {{.+}}, %[[X]], %[[NO]], %[[NO]], %[[NO]], %[[ZERO]], %[[NONE]], %[[NONE]],
; CHECK: dxil.sample {{.+}}, %[[X]], %[[Y]], %[[Z]], %[[NO]], %[[ZERO]], %[[ZERO]], %[[ZERO]],
; CHECK: dxil.sample {{.+}}, %[[X]], %[[Y]], %[[Z]], %[[NO]], %[[NONE]], %[[NONE]], %[[NONE]],
; CHECK: dxil.sample {{.+}}, %[[X]], %[[Y]], %[[Z]], %[[NO]], %[[ZERO]], %[[ZERO]], %[[NONE]],
; CHECK: dxil.sample {{.+}}, %[[X]], %[[Y]], %[[Z]], %[[W]], %[[NONE]], %[[NONE]], %[[NONE]],
; CHECK: dxil.texture_load %{{.+}}, %[[K]], %[[I]], %[[J]], %[[NONE]],
; CHECK: dxil.texture_load %{{.+}}, %[[ZERO]], %[[I]], %[[J]], %[[K]],
; CHECK: dxil.texture_store %{{.+}}, %[[I]], %[[J]], %[[K]],
define float @kinds(<4 x float> %four, <3 x i32> %texel) {
  %line = call %Line @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %volume = call %Volume @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %cube = call %Cube @llvm.dx.resource.handlefrombinding(i32 0, i32 2, i32 1, i32 0, ptr null)
  %slices = call %Slices @llvm.dx.resource.handlefrombinding(i32 0, i32 3, i32 1, i32 0, ptr null)
  %cubes = call %Cubes @llvm.dx.resource.handlefrombinding(i32 0, i32 4, i32 1, i32 0, ptr null)
  %samples = call %Samples @llvm.dx.resource.handlefrombinding(i32 0, i32 5, i32 1, i32 0, ptr null)
  %both = call %SampleSlices @llvm.dx.resource.handlefrombinding(i32 0, i32 6, i32 1, i32 0, ptr null)
  %ordered = call %Ordered @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %s = call %Sampler @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %one = extractelement <4 x float> %four, i32 0
  %three = shufflevector <4 x float> %four, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %pixel = shufflevector <3 x i32> %texel, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %sample = extractelement <3 x i32> %texel, i32 2
  %a = call float @llvm.dx.resource.sample(%Line %line, %Sampler %s, float %one, i32 0)
  %b = call float @llvm.dx.resource.sample(%Volume %volume, %Sampler %s, <3 x float> %three, <3 x i32> zeroinitializer)
  %c = call float @llvm.dx.resource.sample(%Cube %cube, %Sampler %s, <3 x float> %three, <3 x i32> zeroinitializer)
  %d = call float @llvm.dx.resource.sample(%Slices %slices, %Sampler %s, <3 x float> %three, <2 x i32> zeroinitializer)
  %e = call float @llvm.dx.resource.sample(%Cubes %cubes, %Sampler %s, <4 x float> %four, <3 x i32> zeroinitializer)
  %f = call float @llvm.dx.resource.load.ms(%Samples %samples, <2 x i32> %pixel, i32 %sample, <2 x i32> zeroinitializer)
  %g = call float @llvm.dx.resource.load.ms(%SampleSlices %both, <3 x i32> %texel, i32 0, <2 x i32> zeroinitializer)
  call void @llvm.dx.resource.store.texture(%Ordered %ordered, <3 x i32> %texel, float %g)
  %ab = fadd float %a, %b
  %cd = fadd float %c, %d
  %ef = fadd float %e, %f
  %abcd = fadd float %ab, %cd
  %all = fadd float %abcd, %ef
  ret float %all
}

; No branch parts the quad. The array's index counts only where the array is chosen.
; CHOSEN-COUNT-2: = dxil.sample %
; CHOSEN: dxil.select {{.+}} : {{.*}}f32
define float @chosen(float %u, i32 %index) {
  %single = call %Line @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %many = call %Line @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 4, i32 %index, ptr null)
  %s = call %Sampler @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %isInside = icmp ult i32 %index, 4
  %texture = select i1 %isInside, %Line %many, %Line %single
  %x = call float @llvm.dx.resource.sample(%Line %texture, %Sampler %s, float %u, i32 0)
  ret float %x
}
