// A style sheet is imported only for the bundler to gather.
declare module "*.css";
