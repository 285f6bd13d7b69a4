// The bundler inlines this file as text.
declare module '*.sh' {
  const text: string;
  export default text;
}
